export { DAY, HOUR, MINUTE, pathEnd } from './format';
export { format, t } from './language.svelte';
