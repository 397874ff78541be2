// A problem's past submissions, newest first, or the one that is open.

import { button, errorBox, fill, form, html } from './dom.js';
import { judge } from './server.js';
import { submissionFacts, submissionVerdict, submissionView } from './submission_view.js';

const MOST_ROWS = 200;

export class SubmissionsPane {
    /** @param {import('./problem_screen.js').ProblemScreen} screen */
    constructor(screen) {
        this.screen = screen;
        this.list = html('div', { class: 'stack' });
        this.opened = html('div', { hidden: true });
        this.element = html('div', {}, this.list, this.opened);
        this.listings = 0;
        this.openings = 0;
    }

    async load() {
        const listing = ++this.listings;
        const content = await judge({ command: 'history', problem: this.screen.slug, last: String(MOST_ROWS) })
            .then(({ submissions, messages }) => [...messages.map(errorBox), ...this.rows(submissions.reverse())],
                errorBox);
        if (listing === this.listings) fill(this.list, content);
    }

    /** @param {Submission[]} newestFirst */
    rows(newestFirst) {
        if (newestFirst.length === 0) {
            return [html('p', { class: 'dim' }, 'You have not submitted to this problem yet.')];
        }
        const total = newestFirst[0].id;
        return [total > newestFirst.length && this.chooser(total),
            html('ol', { class: 'submissions' }, newestFirst.map((submission) => html('li', {},
                html('div', { class: 'grow' }, submissionVerdict(submission), submissionFacts(submission)),
                submission.has_source ? button('Open', () => this.open(submission.id),
                    { class: 'small', 'data-id': submission.id, 'aria-label': `Open submission ${submission.id}` })
                    : html('small', { class: 'dim' }, 'No code was kept'))))];
    }

    /** @param {number} total Reaches the submissions that are too old for the list. */
    chooser(total) {
        const id = html('input', { type: 'number', min: 1, max: total, required: true, 'aria-label': 'Submission' });
        return form({ class: 'row' }, () => this.open(id.valueAsNumber),
            html('span', { class: 'dim grow' }, `These are the last ${MOST_ROWS} of ${total.toLocaleString('en')}.`),
            id, html('button', {}, 'Open by number'));
    }

    /** @param {number} id */
    async open(id) {
        const opening = ++this.openings;
        const view = await judge({ command: 'history', problem: this.screen.slug, show: String(id) })
            .then(({ submissions }) => submissionView(this.screen, submissions[0])).catch(errorBox);
        if (opening !== this.openings) return;
        const back = button('← All submissions', () => this.close(id), { class: 'small' });
        fill(this.opened, html('div', { class: 'stack' }, html('div', {}, back), view));
        this.list.hidden = true;
        this.opened.hidden = false;
        back.focus();
    }

    /** @param {number} id The focus returns to its row. */
    close(id) {
        fill(this.opened);
        this.opened.hidden = true;
        this.list.hidden = false;
        /** @type {HTMLElement | null} */
        const opener = this.list.querySelector(`[data-id="${id}"]`) || this.list.querySelector('input');
        if (opener) opener.focus();
    }
}
