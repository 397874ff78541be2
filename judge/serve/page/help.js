// A problem's hints and walkthrough. They give the solution away, so each is fetched only when it is asked for.

import { button, errorBox, fill, html } from './dom.js';
import { markdown } from './markdown.js';
import { judge } from './server.js';

/** @param {string} text */
const hintBox = (text) => html('div', { class: 'notice hint', tabindex: -1 }, markdown(text));

/**
 * A button that gives way to what it fetches.
 * @param {string} label @param {() => Promise<HTMLElement | null>} fetch
 */
function revealer(label, fetch) {
    const trouble = html('div');
    const place = html('div', { class: 'revealer' }, trouble, button(label, async () => {
        try {
            const fetched = await fetch();
            if (!fetched || !place.isConnected) return;
            place.replaceWith(fetched);
            fetched.focus();
        } catch (error) {
            fill(trouble, errorBox(error));
        }
    }));
    return place;
}

export class Help {
    /** @param {ShownProblem} problem @param {() => void} show Brings the element to the front. */
    constructor(problem, show) {
        this.problem = problem;
        this.show = show;
        this.hints = [...problem.hints_taken];
        this.walkthrough = problem.walkthrough;
        this.element = html('section');
        this.draw();
    }

    draw() {
        const { problem, hints, walkthrough } = this;
        const takeHint = async () => {
            await this.takeHint(hints.length + 1);
            this.focusOnLast('.hint');
            return null;
        };
        fill(this.element,
            problem.hints > 0 && html('h2', {}, 'Hints'), hints.map(hintBox),
            hints.length < problem.hints && revealer(hints.length > 0 ? 'Show another hint' : 'Show a hint', takeHint),
            problem.has_walkthrough && [html('h2', {}, 'Walkthrough'), walkthrough === null
                ? revealer('Explain the solution', () => this.readWalkthrough())
                : html('section', { class: 'walkthrough', tabindex: -1 }, markdown(walkthrough))]);
    }

    /** @param {string} selector */
    focusOnLast(selector) {
        const last = /** @type {HTMLElement} */ (Array.from(this.element.querySelectorAll(selector)).pop());
        last.focus({ preventScroll: true });
        last.scrollIntoView({ block: 'nearest' });
    }

    /** @param {number} number From 1. */
    async takeHint(number) {
        const { hint } = await judge({ command: 'show', problem: this.problem.problem, hint: String(number) });
        this.hints[number - 1] = hint;
        this.draw();
        return hint;
    }

    async readWalkthrough() {
        if (this.walkthrough === null) {
            const shown = await judge({ command: 'show', problem: this.problem.problem, walkthrough: true });
            this.walkthrough = shown.walkthrough;
            this.draw();
        }
        this.show();
        this.focusOnLast('.walkthrough');
        return null;
    }

    /** @param {ShownProblem} fresh Has the hints that were taken elsewhere, and the walkthrough once it is earned. */
    update(fresh) {
        if (fresh.hints_taken.length > this.hints.length) this.hints = [...fresh.hints_taken];
        else if (this.walkthrough === null && fresh.walkthrough !== null) this.walkthrough = fresh.walkthrough;
        else return;
        this.draw();
    }

    /** What a failure offers. The hint appears in its place, where the code is still in view. */
    nextStep() {
        const { hints: count, has_walkthrough: hasWalkthrough } = this.problem;
        const number = this.hints.length + 1;
        return number <= count
            ? revealer(`Stuck? Take hint ${number} of ${count}`, async () => hintBox(await this.takeHint(number)))
            : hasWalkthrough && revealer('Stuck? Read the walkthrough', () => this.readWalkthrough());
    }

    /** What an accepted submission offers. */
    reward() {
        return this.problem.has_walkthrough && revealer('Read the walkthrough', () => this.readWalkthrough());
    }
}
