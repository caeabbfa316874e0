/**
 * What has been typed and not yet saved, by field. It outlasts the page, so the user can leave to copy an address.
 * These are secrets, so they are never written to the web view's storage.
 */
export const drafts = $state<Record<string, string | undefined>>({});
