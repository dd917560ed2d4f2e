/** Sets CodeMirror up for the journal's Markdown. */

import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { diff } from '@codemirror/merge';
import { Text, Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { appearance, bodyStart } from './appearance';
import { bold, italic } from './formatting';

interface Options {
  text: string;
  label: string;
  hint: string;
  links: CompletionSource;
  ontype: (text: string) => void;
  /** Told of files that are pasted or dropped, with the cursor where they belong. */
  onfiles: (files: File[]) => void;
}

export function markdownView(host: HTMLElement, options: Options): EditorView {
  // The page's policy forbids style elements. In a shadow root, CodeMirror needs none.
  const root = host.attachShadow({ mode: 'open' });

  function takeFiles(data: DataTransfer | null): boolean {
    if (data?.files.length) options.onfiles([...data.files]);
    return !!data?.files.length;
  }

  const doc = Text.of(options.text.split(/\r\n?|\n/));
  return new EditorView({
    root,
    parent: root,
    doc,
    selection: { anchor: bodyStart(doc) },
    extensions: [
      markdownLanguage,
      appearance,
      history(),
      // Keeps the cursor from under the toolbar.
      EditorView.scrollMargins.of(() => ({ top: 56, bottom: 32 })),
      placeholder(options.hint),
      autocompletion({ override: [options.links], icons: false }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Mod-b', run: bold },
        { key: 'Mod-i', run: italic },
        ...markdownKeymap,
        ...standardKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        'aria-label': options.label,
        spellcheck: 'true',
        autocorrect: 'on',
        autocapitalize: 'sentences',
      }),
      EditorView.domEventHandlers({
        // A word processor copies a picture of the text along with the text.
        paste: ({ clipboardData: data }) => !data?.getData('text/plain') && takeFiles(data),
        drop(event, view) {
          const anchor = event.dataTransfer?.files.length ? view.posAtCoords(event) : null;
          if (anchor !== null) view.dispatch({ selection: { anchor } });
          return takeFiles(event.dataTransfer);
        },
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
          options.ontype(state.doc.toString());
      }),
    ],
  });
}

/** Changes only what differs, so that the cursor stays in its place, and undo is still one's own. */
export function takeText(view: EditorView, given: string): void {
  // The editor holds each line break as \n, and would take the \r of a \r\n for one more.
  const [held, text] = [view.state.doc.toString(), view.state.toText(given).toString()];
  if (held === text) return;
  view.dispatch({
    changes: diff(held, text, { timeout: 200 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    })),
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  });
}
