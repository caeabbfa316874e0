import './theme.css';
import './base.css';
import './main/verdict.css';
import { glyphs } from './controls/glyphs';
import type { Snapshot } from './generated';
import { lookOf } from './main/verdict';

function paintVerdict(cover: HTMLElement, snapshot: Snapshot) {
  const { tone, glyph } = lookOf(snapshot);
  cover.querySelector('header')?.setAttribute('data-tone', tone);
  cover.querySelector('path')?.setAttribute('d', glyphs[glyph]);
  cover.querySelector('h1')?.append(snapshot.verdict.headline);
  cover.querySelector('p')?.append(snapshot.verdict.detail);
  cover.hidden = false;
}

const start = () => import('./start');

const [opening, cover] = [globalThis.__TELLWATCH__, document.getElementById('first-paint')];
if (cover && opening?.snapshot?.mailboxes.length && opening.shell.page === 'main' && !document.hidden) {
  paintVerdict(cover, opening.snapshot);
  // The rest would hold up that frame. A window that is hidden meanwhile gets no frame, so there is a limit.
  requestAnimationFrame(() => setTimeout(start));
  setTimeout(start, 100);
} else {
  start();
}
