// The code editor, with a mark for the line that failed.

import { html } from './dom.js';
import { INDENT, keepIndentation } from './indentation.js';
import { controlKey } from './keys.js';

/** @type {Record<string, string>} */
const MODES = {
    text: 'text/plain',
    cpp: 'text/x-c++src',
    c: 'text/x-csrc',
    go: 'text/x-go',
    rust: 'text/x-rustsrc',
    java: 'text/x-java',
    python: 'text/x-python',
    javascript: 'text/javascript',
    typescript: 'text/typescript',
};

/** Whether the page is in one column. The style sheet has the same width. */
export const isNarrow = () => matchMedia('(max-width: 860px)').matches;

/** @param {any} view */
function toggleComment(view) {
    if (!view.isReadOnly()) view.toggleComment({ indent: true });
}

export class Editor {
    /** @param {HTMLElement} place @param {() => void} onEdit @param {string} label */
    constructor(place, onEdit, label = 'Code') {
        // These go by the key's place, for layouts on which no key types a slash.
        const extraKeys = { 'Ctrl-/': toggleComment, 'Cmd-/': toggleComment };
        const addOns = { autoCloseBrackets: true, matchBrackets: true };
        this.view = CodeMirror(place, {
            theme: 'judge', lineNumbers: true, indentUnit: INDENT, extraKeys, ...addOns,
            screenReaderLabel: `${label}. Press Escape and then Tab to leave the editor.`,
        });
        /** @type {(() => void) | null} */
        this.unmark = null;
        this.markedLine = 0;
        this.view.on('change', (view, { origin }) => {
            this.clearMark();
            if (origin !== 'setValue') onEdit();
        });
        this.view.on('keydown', (view, event) => {
            if (controlKey(event) !== '/') return;
            event.preventDefault();
            toggleComment(view);
        });
        keepIndentation(this.view);
        this.letTabLeave(place);
        new ResizeObserver(() => {
            this.fitLines();
            this.view.refresh();
            this.revealMark();
        }).observe(place);
    }

    /**
     * Tab indents, but right after Escape, or in a file that cannot be edited, it moves the focus.
     * @param {HTMLElement} place
     */
    letTabLeave(place) {
        let isAfterEscape = false;
        this.view.on('blur', () => { isAfterEscape = false; });
        this.view.on('mousedown', () => { isAfterEscape = false; });
        place.addEventListener('keydown', (event) => {
            if (event.key === 'Tab' && (isAfterEscape || this.view.isReadOnly())) event.stopPropagation();
            if (event.key !== 'Shift') isAfterEscape = event.key === 'Escape';
        }, { capture: true });
    }

    /**
     * Starts on another file.
     * @param {string} text @param {string} language @param {boolean} isLocked
     */
    open(text, language, isLocked) {
        this.clearMark();
        this.view.swapDoc(new CodeMirror.Doc(text, MODES[language]));
        this.view.setOption('readOnly', isLocked);
        this.fitLines();
    }

    /** Long lines wrap in plain text, and in a narrow window. */
    fitLines() {
        const wraps = isNarrow() || this.view.getMode().name === 'null';
        if (wraps !== this.view.getOption('lineWrapping')) this.view.setOption('lineWrapping', wraps);
    }

    get text() {
        return this.view.getValue();
    }

    /** This can be undone. */
    set text(text) {
        const cursor = this.view.getCursor();
        this.view.setValue(text);
        this.view.setCursor(cursor);
    }

    /** @param {number} number From 1. @param {string} message */
    mark(number, message) {
        this.clearMark();
        if (number > this.view.lineCount()) return;
        const line = this.view.addLineClass(number - 1, 'background', 'failed-line');
        const note = this.view.addLineWidget(line, html('div', { class: 'line-note' },
            message.split('\n')[0].slice(0, 200)));
        this.markedLine = number;
        this.unmark = () => {
            this.view.removeLineClass(line, 'background', 'failed-line');
            note.clear();
        };
        this.revealMark();
    }

    /** The editor shrinks when a result appears, which must not push the marked line out of it. */
    revealMark() {
        if (!this.unmark) return;
        const { top, clientHeight } = this.view.getScrollInfo();
        const [start, end] = [-1, 0].map((offset) => this.view.heightAtLine(this.markedLine + offset, 'local'));
        if (start < top || end > top + clientHeight) this.view.scrollTo(null, (start + end - clientHeight) / 2);
    }

    clearMark() {
        if (this.unmark) this.unmark();
        this.unmark = null;
    }

    /** @param {number} [number] The line to go to, from 1. */
    focus(number) {
        if (number) this.view.setCursor(number - 1, 0);
        this.view.focus();
    }
}
