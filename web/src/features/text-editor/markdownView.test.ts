import { EditorView } from '@codemirror/view';
import { expect, onTestFinished, test } from 'vitest';
import { takeText } from './markdownView';

test.each(['one\r\ntwo\r\n', 'one\rtwo\r', 'one\ntwo\n'])('the lines of %j stay single', (text) => {
  const view = new EditorView({ doc: text });
  onTestFinished(() => view.destroy());
  takeText(view, text);
  expect(view.state.doc.toString()).toBe('one\ntwo\n');
  takeText(view, `${text}three`);
  expect(view.state.doc.toString()).toBe('one\ntwo\nthree');
});
