/** The Markdown that a shown text was made from, for a seat that may tick its boxes. */
export interface Tickable {
  /** As it was when it was rendered. */
  readonly shown: string;
  /** With whatever has been changed since. */
  readonly text: string;
  write(text: string): void;
}

const BOX = /\[(.)\] /u;

/** The box on a line, counted from 1. There is none if that line has since been rewritten. */
export function tickBoxAt(source: Tickable, number: number) {
  const lines = source.text.split('\n');
  const [was = '', line = ''] = [source.shown.split('\n')[number - 1], lines[number - 1]];
  const mark = BOX.exec(line)?.[1];
  if (!mark || was.replace(BOX, '') !== line.replace(BOX, '')) return undefined;
  return {
    isTicked: mark !== ' ',
    words: line.slice(line.search(BOX)).replace(BOX, '').trim(),
    tick(on: boolean) {
      lines[number - 1] = line.replace(BOX, on ? '[x] ' : '[ ] ');
      source.write(lines.join('\n'));
    },
  };
}
