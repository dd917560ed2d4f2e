/** The name of a page's first script, which changes with any of the client's code. */
const scriptOf = (page: Document) =>
  page.querySelector('script[type=module][src]')?.getAttribute('src');

/** A page that stays open while Tabard is upgraded could no longer fetch the rest of its code. */
export async function reloadIfUpgraded(): Promise<void> {
  // If the line has dropped again, the next connection asks.
  const served = await fetch('./')
    .then((reply) => reply.text())
    .catch(() => '');
  const script = scriptOf(new DOMParser().parseFromString(served, 'text/html'));
  if (script && script !== scriptOf(document)) location.reload();
}
