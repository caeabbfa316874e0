import { mount } from 'svelte';
import './theme.css';
import './base.css';
import App from './App.svelte';
import { session } from './lib/session.svelte';

session.connect();
mount(App, { target: document.body });
