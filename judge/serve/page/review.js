// The solved problems that are due again, and a fresh start for one of them.

import { button, html } from './dom.js';
import { counted, dayText, difficultyLabel, effortPhrases, problemAddress, titleOf } from './labels.js';
import { addVariant } from './new_variant.js';
import { judge } from './server.js';

const FIRST_ROWS = 5;

/** @returns {Promise<Review[]>} The most urgent first. */
export async function dueReviews() {
    return (await judge({ command: 'next' })).reviews;
}

/** @param {Review} review */
function row(review) {
    const effort = effortPhrases(review).join(', ') || 'no failure or hint';
    return html('li', {}, html('a', { href: `${problemAddress(review.problem)}/review` },
        html('span', { class: 'name' }, titleOf(review),
            html('small', { class: 'dim' }, `Due since ${dayText(review.due_time)} · last solved with ${effort}`)),
        review.started && html('span', { class: 'badge' }, 'Started'), difficultyLabel(review)));
}

/** @param {Review[]} reviews @param {ListedProblem[]} problems Tell when the next comes due. */
export function reviewCard(reviews, problems) {
    if (reviews.length === 0) {
        const [next] = problems.flatMap(({ due_time: time }) => time || []).sort();
        return next && html('p', { class: 'dim' }, `Nothing is due for review before ${dayText(next)}.`);
    }
    const list = html('ul', {}, reviews.slice(0, FIRST_ROWS).map(row));
    const more = button(`Show all ${reviews.length}`, () => {
        list.append(...reviews.slice(FIRST_ROWS).map(row));
        more.remove();
        list.querySelectorAll('a')[FIRST_ROWS].focus();
    }, { class: 'small' });
    return html('section', { class: 'card reviews' },
        html('header', {}, html('h2', {}, 'Due for review'),
            html('span', { class: 'dim' }, counted(reviews.length, 'problem'))),
        list, reviews.length > FIRST_ROWS && more);
}

/**
 * Writes the starter for the problem's review, unless that has begun.
 * @param {string} slug
 * @returns {Promise<string | null>} Its file's name, or null if the problem is not due.
 */
export async function freshStart(slug) {
    const review = (await dueReviews()).find(({ problem }) => problem === slug);
    if (!review) return null;
    return review.started ? review.variant : addVariant(slug, review.variant, { language: review.language });
}
