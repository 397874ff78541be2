// The editor for one of a problem's hooks, in any language that hooks can have.

import { html } from './dom.js';
import { Editor } from './editor.js';

export class HookBox {
    /** @param {string} title @param {() => void} onEdit */
    constructor(title, onEdit) {
        /** @type {HookFile[]} */
        this.files = [];
        /**
         * What was typed, by the file's name.
         * @type {Record<string, string>}
         */
        this.typed = {};
        /** @type {HTMLSelectElement} */
        this.choice = html('select', { 'aria-label': `File of the ${title}`, change: () => {
            this.openChosen();
            onEdit();
        } });
        const frame = html('div', { class: 'editor' });
        this.editor = new Editor(frame, () => {
            this.typed[this.choice.value] = this.editor.text;
            onEdit();
        }, `The ${title}`);
        this.element = html('div', { class: 'field hook' }, html('div', { class: 'row' }, this.choice), frame);
    }

    /** @param {HookFile[]} files @param {Record<string, string>} typed Texts that are not saved. */
    show(files, typed) {
        // Once one is written, a file in another language would compete with it.
        this.files = files.filter(({ name }, at) => at === 0 || !files[0].is_written || name in typed);
        this.typed = { ...typed };
        this.choice.replaceChildren(...this.files.map(({ name }) => html('option', { selected: name in typed }, name)));
        this.openChosen();
    }

    get file() {
        return this.files[this.choice.selectedIndex];
    }

    openChosen() {
        const { name, text, language } = this.file;
        this.editor.open(name in this.typed ? this.typed[name] : text, language, false);
    }

    /**
     * The file to write, by its name, if there is one.
     * @param {boolean} isNeeded Whether even its skeleton must be written.
     */
    change(isNeeded) {
        const { name, text, is_written: isWritten } = this.file;
        const typed = name in this.typed ? this.typed[name] : text;
        return typed !== text || (isNeeded && !isWritten) ? { [name]: typed } : {};
    }
}
