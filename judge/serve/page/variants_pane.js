// A problem's variants, to open, fuzz against each other, or compare.

import { button, errorBox, fill, html } from './dom.js';
import { judge } from './server.js';

/**
 * @typedef {object} VariantActions
 * @property {(variant: Variant) => void} open
 * @property {() => void} add
 * @property {(variant: Variant) => void} rename
 * @property {(variant: Variant) => void} remove
 * @property {(names: string[]) => void} fuzz
 * @property {(names: string[]) => void} compare
 * @property {() => void} addReference
 * @property {(variant: Variant) => void} removeReference
 */

export class VariantsPane {
    /** @param {string} problem @param {VariantActions} actions */
    constructor(problem, actions) {
        this.problem = problem;
        this.actions = actions;
        this.element = html('div', { class: 'stack variants' });
        /** @type {Variant[]} */
        this.variants = [];
        /**
         * What `list` says of each, once the built-in ones are asked for.
         * @type {ListedVariant[] | null}
         */
        this.revealed = null;
        /**
         * The ticks that the user has changed.
         * @type {Map<string, boolean>}
         */
        this.ticks = new Map();
    }

    /** @param {Variant} variant */
    headerOf({ name }) {
        return (this.revealed || []).find(({ solution }) => solution === name);
    }

    /**
     * At first the user's own, and each shown one that is declared right.
     * @param {Variant} variant
     */
    isTicked(variant) {
        const header = this.headerOf(variant);
        const tick = this.ticks.get(variant.name);
        return tick === undefined ? variant.own || Boolean(header && header.expect === 'AC') : tick;
    }

    /** @param {Variant} variant */
    row(variant) {
        const header = this.headerOf(variant);
        /** @type {HTMLInputElement} */
        const tick = html('input', {
            type: 'checkbox', checked: this.isTicked(variant), 'aria-label': `Include ${variant.name}`,
            change: () => this.ticks.set(variant.name, tick.checked),
        });
        return html('li', {}, tick, html('div', { class: 'grow' },
            html('div', { class: 'row' },
                button(variant.name, () => this.actions.open(variant), { class: 'link' }),
                variant.reference && html('span', { class: 'badge' }, 'reference'),
                header && header.expect !== 'AC' && html('span', { class: 'badge bad' }, header.expect),
                header && html('small', { class: 'dim' }, header.time),
                variant.own && [
                    button('Rename', () => this.actions.rename(variant),
                        { class: 'small', 'aria-label': `Rename ${variant.name}` }),
                    button('Delete', () => this.actions.remove(variant),
                        { class: 'small', 'aria-label': `Delete ${variant.name}` })],
                variant.reference && !variant.built_in && button('Remove', () => this.actions.removeReference(variant),
                    { class: 'small', 'aria-label': `Remove the reference ${variant.name}` })),
            header && html('small', { class: 'dim' }, header.idea)));
    }

    /** @param {string} name */
    focusOn(name) {
        const link = Array.from(this.element.querySelectorAll('button')).find((each) => each.textContent === name);
        if (link) link.focus();
    }

    async reveal() {
        try {
            this.revealed = (await judge({ command: 'list', problem: this.problem })).variants;
            this.update(this.variants);
            /** @type {HTMLElement} */ (this.element.querySelector('.others input')).focus();
        } catch (error) {
            this.element.append(errorBox(error));
        }
    }

    /** @param {Variant[]} variants */
    update(variants) {
        this.variants = variants;
        const { actions } = this;
        const own = variants.filter((variant) => variant.own);
        const others = variants.filter((variant) => variant.built_in);
        const added = variants.filter((variant) => variant.reference && !variant.built_in);
        const ticked = () => variants.filter((variant) => this.isTicked(variant)).map(({ name }) => name);
        fill(this.element,
            html('div', { class: 'row' }, button('Fuzz against each other', () => actions.fuzz(ticked())),
                button('Compare speed', () => actions.compare(ticked()))),
            html('small', { class: 'dim' }, 'Both take the ticked variants.'),
            html('h2', {}, 'Yours'), html('ul', {}, own.map(this.row, this)),
            html('div', { class: 'row' }, button('New variant', actions.add),
                others.length === 0 && button('Add a reference', actions.addReference)),
            added.length > 0 && [html('h2', {}, 'References'), html('ul', {}, added.map(this.row, this))],
            others.length > 0 && [html('h2', {}, 'Built-in solutions'), this.revealed
                ? html('ul', { class: 'others' }, others.map(this.row, this))
                : html('div', { class: 'row' }, button(`Show ${others.length} hidden`, () => this.reveal()),
                    html('small', { class: 'dim' }, 'Their names and ideas give the answer away.'))]);
    }
}
