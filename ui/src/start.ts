import { mount } from 'svelte';
import App from './App.svelte';
import { session } from './lib/session.svelte';

session.connect();
mount(App, { target: document.body });
