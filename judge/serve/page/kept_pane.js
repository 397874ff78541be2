// The texts of a problem's variants that gave way to others, and the ways to get one back.

import { button, download, errorBox, fill, html, noticeRow } from './dom.js';
import { discardText } from './drafts.js';
import { momentText } from './labels.js';
import { get } from './server.js';
import { browser } from './storage.js';

const REASONS = {
    unsaved: 'It was in the editor, and could not be saved to the file.',
    overwritten: 'It was in the file when you chose "Keep mine".',
    replaced: 'It was in the file before another tab, editor or kept text changed it.',
    deleted: 'It was in the file when you deleted that.',
};

/**
 * @typedef {object} KeptActions
 * @property {(kept: KeptText) => Promise<boolean>} restore Says whether the file now has that text.
 * @property {(kept: KeptText) => void} saveAs
 * @property {() => void} show Brings the pane to the front.
 */

export class KeptPane {
    /** @param {string} problem @param {KeptActions} actions @param {AbortSignal} leaving */
    constructor(problem, actions, leaving) {
        this.problem = problem;
        this.actions = actions;
        /** @type {KeptText[] | null} */
        this.texts = null;
        this.requests = 0;
        this.title = html('span', {}, 'Kept');
        this.element = html('div', { class: 'stack kept' });
        /** Tells of a text that gave way, until the user has looked. It stands above the editor. */
        this.news = html('div', { class: 'kept-news', role: 'status' });
        for (const name of ['kept', 'focus']) addEventListener(name, () => this.load(), { signal: leaving });
    }

    async load() {
        const request = ++this.requests;
        try {
            /** @type {KeptText[]} */
            const texts = await get('kept', { problem: this.problem });
            if (request !== this.requests || JSON.stringify(texts) === JSON.stringify(this.texts)) return;
            this.texts = texts;
            this.title.textContent = texts.length > 0 ? `Kept (${texts.length})` : 'Kept';
            fill(this.element, html('p', { class: 'dim' }, 'A variant that you delete, or a text that gives way to ' +
                `another, is kept in .serve/kept/${this.problem}/ until you discard it.`),
            texts.map((kept) => this.entry(kept)));
            this.showNews();
        } catch (error) {
            if (!this.texts) fill(this.element, errorBox(error));
        }
    }

    markSeen() {
        if (this.texts) browser.remember(`kept seen ${this.problem}`, this.texts.map(({ id }) => id).join(' '));
        this.showNews();
    }

    /**
     * Moves the focus to the offer to undo it.
     * @param {string} id The kept text of a variant that was just deleted.
     */
    async announceDeletion(id) {
        const key = `kept seen ${this.problem}`;
        browser.remember(key, (browser.recall(key) || '').replace(id, ''));
        await this.load();
        const undo = this.news.querySelector('button');
        if (undo) undo.focus();
    }

    /** @param {KeptText} kept */
    async undoDeletion(kept) {
        // If this fails, the text is merely kept twice.
        if (await this.actions.restore(kept)) await discardText(this.problem, kept.id).catch(() => {});
    }

    showNews() {
        const seen = browser.recall(`kept seen ${this.problem}`) || '';
        const fresh = (this.texts || []).find(({ id, reason }) => reason !== 'replaced' && !seen.includes(id));
        const isDeleted = fresh && fresh.reason === 'deleted';
        fill(this.news, fresh && noticeRow('',
            isDeleted ? `${fresh.name} was deleted. Its text is under Kept.`
                : `Another text of ${fresh.name || 'a variant'} is kept.`,
            isDeleted ? button('Undo', () => this.undoDeletion(fresh), { class: 'small' })
                : button('Show it', this.actions.show, { class: 'small' }),
            button('Dismiss', () => this.markSeen(), { class: 'small' })));
    }

    /** @param {KeptText} kept */
    entry(kept) {
        if (kept.error) return errorBox(kept.error);
        const discard = () => confirm(`Discard this text of ${kept.name} for good?`) &&
            discardText(this.problem, kept.id).catch((error) => this.element.prepend(errorBox(error)));
        return html('section', { class: 'part' },
            html('div', { class: 'row' }, html('code', {}, kept.name),
                html('small', { class: 'dim' }, momentText(kept.time))),
            html('small', { class: 'dim' }, REASONS[kept.reason]),
            html('pre', { class: 'value', tabindex: 0 }, kept.text),
            html('div', { class: 'row' },
                button('Restore', () => this.actions.restore(kept), { class: 'small' }),
                button('Save as…', () => this.actions.saveAs(kept), { class: 'small' }),
                button('Download', () => download(kept), { class: 'small' }),
                button('Discard', discard, { class: 'small' })));
    }
}
