import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  build: {
    target: ['safari15', 'chrome105'],
    // The content security policy allows no data: URIs.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
