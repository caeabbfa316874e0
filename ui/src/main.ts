import { mount } from 'svelte';
import './theme.css';
import './base.css';
import App from './App.svelte';

mount(App, { target: document.body });
