import type { MailView } from '../generated';

export type Route =
  | { page: 'settings' }
  | { page: 'network' }
  | { page: 'push' }
  | { page: 'notes' }
  | { page: 'missing' }
  | { page: 'about' }
  | { page: 'setup' }
  | { page: 'mail'; mail: MailView }
  | { page: 'mailbox'; mailbox: string }
  | { page: 'program'; mailbox: string }
  | { page: 'beacon'; mailbox: string; raida: number }
  /** With no `raida`, it adds a beacon. */
  | { page: 'address'; mailbox: string; raida?: number };

export interface Layer {
  route: Route;
  /** It gets the focus back when the page is left. */
  opener: Element | null;
}

/** The pages that lie over the main page, the one on screen last. */
class Navigation {
  layers = $state.raw<Layer[]>([]);
  /** A file or folder that was dropped on the window, until set-up has looked in it. */
  dropped = $state<string>();

  open(route: Route) {
    this.layers = [...this.layers, { route, opener: document.activeElement }];
  }

  back() {
    this.layers = this.layers.slice(0, -1);
  }

  leave(route: Route) {
    const rest = this.layers.filter((layer) => layer.route !== route);
    if (rest.length < this.layers.length) this.layers = rest;
  }

  home() {
    this.layers = [];
  }

  has(page: Route['page']): boolean {
    return this.layers.some(({ route }) => route.page === page);
  }

  /** Goes back to that page if it is open, and otherwise opens it over the main page. */
  turnTo(page: 'settings' | 'setup') {
    const place = this.layers.findIndex(({ route }) => route.page === page);
    this.layers = place < 0 ? [{ route: { page }, opener: null }] : this.layers.slice(0, place + 1);
  }
}

export const navigation = new Navigation();
