// The editor with the variant that is open in it, and what it says about saving.

import { button, download, fill, html, messageOf, noticeRow } from './dom.js';
import { deliverDrafts } from './drafts.js';
import { Editor } from './editor.js';
import { OpenFile } from './open_file.js';
import { get } from './server.js';

const SYNC_INTERVAL_MS = 2000;

/** @param {OpenFile} file One that is not saved. */
function whereabouts({ isKept, hasDraft }) {
    return isKept ? 'Your text is in the workspace, under Kept.'
        : hasDraft ? 'This browser keeps your text, and saves it as soon as it can.'
            : 'Your text is only in this tab.';
}

export class CodePane {
    /**
     * @param {string} problem
     * @param {{copy: () => void, onChange: () => void}} actions `copy` asks for a new variant with
     *     the editor's text.
     * @param {AbortSignal} leaving
     */
    constructor(problem, { copy, onChange }, leaving) {
        this.problem = problem;
        this.copy = copy;
        this.onChange = onChange;
        this.openings = 0;
        /** @type {OpenFile | null} */
        this.file = null;
        this.status = html('span', { class: 'save-status dim' });
        this.notice = html('div', { role: 'alert' });
        this.noticeKey = '';
        const frame = html('div', { class: 'editor' });
        this.element = html('div', { class: 'code', hidden: true }, this.notice, frame);
        this.editor = new Editor(frame, () => this.file && this.file.edit(this.editor.text));

        const sync = () => this.file && this.file.sync();
        const timer = setInterval(() => document.hidden || sync(), SYNC_INTERVAL_MS);
        addEventListener('focus', sync, { signal: leaving });
        addEventListener('beforeunload', (event) => {
            if (!this.file || this.file.isSaved) return;
            this.file.keepDraft();
            event.preventDefault();
        }, { signal: leaving });
        addEventListener('click', (event) => {
            const link = /** @type {Element} */ (event.target).closest('a[href^="#"]');
            if (link && !this.mayLeave()) event.preventDefault();
        }, { signal: leaving });
        leaving.addEventListener('abort', () => {
            clearInterval(timer);
            sync();
        });
    }

    /** Asks the user if the open file cannot be saved. */
    mayLeave() {
        const { file } = this;
        if (!file || file.isSaved || !(file.error || file.conflict)) return true;
        return confirm(`${file.name} is not saved. ${whereabouts(file)} Leave it?`);
    }

    /**
     * @param {{name: string, language: string}} variant
     * @returns {Promise<boolean>} False if the user stayed, or has asked for another since.
     */
    async open({ name, language }) {
        const opening = ++this.openings;
        const place = { problem: this.problem, name };
        if (this.file) await this.file.sync();
        if (!this.mayLeave()) return false;
        await deliverDrafts();
        /** @type {FileOnDisk} */
        const disk = await get('file', place);
        if (opening !== this.openings) return false;
        const file = this.file = new OpenFile(place, disk, this.refresh.bind(this));
        this.element.hidden = false;
        this.editor.open(file.text, language, disk.locked !== '');
        this.refresh(file, false);
        if (!file.isSaved) file.sync();
        return true;
    }

    /** Saves the open file and leaves the editor empty, or else throws and keeps it open. */
    async close() {
        const { file } = this;
        if (!file) return;
        await file.sync();
        if (!file.isSaved) throw new Error(`${file.name} is not saved, so it was left as it is.`);
        ++this.openings;
        this.file = null;
        this.element.hidden = true;
    }

    /** Throws unless the disk has what the editor shows. */
    async requireSaved() {
        const { file } = this;
        if (!file) return;
        await file.sync();
        if (!file.isSaved && (file.error || file.conflict)) {
            throw new Error('Nothing was judged, as the file is not saved.');
        }
    }

    /** @param {OpenFile} file @param {boolean} hasNewText */
    refresh(file, hasNewText) {
        if (file !== this.file) return;
        if (hasNewText) this.editor.text = file.text;
        this.editor.view.setOption('readOnly', file.base.locked !== '');
        const isStuck = file.conflict || file.error;
        this.status.textContent = file.base.locked ? 'Read-only'
            : !file.isSaved ? (isStuck ? 'Not saved' : 'Saving…')
                : file.wasReloaded ? 'Changed on disk; reloaded' : 'Saved';
        // Rebuilding an unchanged notice would take the focus from its buttons.
        const key = JSON.stringify([file.name, file.base.locked, file.conflict && file.conflict.version,
            file.error && [messageOf(file.error), file.isSaved, whereabouts(file)]]);
        if (key !== this.noticeKey) fill(this.notice, this.noticeFor(file));
        this.noticeKey = key;
        this.onChange();
    }

    /** @param {OpenFile} file */
    noticeFor(file) {
        const { conflict, error, name } = file;
        if (error && file.isSaved) return noticeRow('warn', messageOf(error));
        if (error) {
            return noticeRow('bad', `Not saved: ${messageOf(error).replace(/\.?$/, '.')} ${whereabouts(file)}`,
                button('Download', () => download(file)));
        }
        if (conflict) {
            const text = conflict.version
                ? `${name} was changed elsewhere, so your edits here are not saved. The text that you ` +
                    'do not choose stays under Kept.'
                : `${name} was deleted or renamed.`;
            const choose = (/** @type {Promise<void>} */ choice) => choice.then(() => this.editor.focus());
            return noticeRow('warn', text, button('Keep mine', () => choose(file.keepMine(conflict))),
                conflict.version && button('Take theirs', () => choose(file.takeTheirs())),
                button('Save mine as…', this.copy));
        }
        const { locked } = file.base;
        return locked && noticeRow('', `${name} cannot be edited: ${locked}.`, button('Edit a copy', this.copy));
    }
}
