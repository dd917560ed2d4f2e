import type { Explain } from '../../table/gameClient';
import { titled } from '../../ui';

/** Ways to write entries of the library as lines of a paper sheet. */
export function paperLines(explain: Explain) {
  /** A line for each name, with what its entry says and does. */
  const listed = (kind: string, ...names: (string | null)[]) =>
    names.flatMap((name) =>
      name ? [titled(name), explain(kind, name)].filter(Boolean).join(': ') : [],
    );
  /** The same, for names that the sheet has elsewhere: one with nothing to add gets no line. */
  const remarks = (kind: string, ...names: (string | null)[]) =>
    listed(kind, ...names.filter((name) => name && explain(kind, name)));
  /** A line that is made already, followed by what its entry says and does. */
  const extended = (line: string, kind: string, name: string) => {
    const more = explain(kind, name);
    return line.includes(more) ? line : `${line} — ${more}`;
  };
  return { listed, remarks, extended };
}
