/** What the message line says, and a comparison's caption. */
import {pointText, same} from '../../common/geometry.js';
import {plural} from '../../common/text.js';
import {type Comparison, comparisonSentences, ropeName} from '../../rope/comparison.js';
import {
	capitalised,
	type Explanation,
	explanationsAt,
	knotPhrase,
	offsetText,
	trailOwner,
} from '../../rope/explain.js';
import {answeredPart, tracksCorrectTail, trailStep, visitedAt} from '../../rope/journey.js';
import {touches} from '../../rope/rule.js';
import {visitsOf} from '../../rope/visits.js';
import type {WrongRule} from '../../rope/wrong-rules.js';
import {hasAnswer, hasVisits, isCountingVisits, lastStep, type State} from './state.js';

/** `hint` says what the user can do next. */
export type Message = {text: string; hint?: string; isResult?: boolean};

/** What is said about the chosen line in the list of rules. */
export function ruleNote(rule: WrongRule | undefined): string {
	if (!rule) return 'This ends the comparison.';
	return rule.passesPart1
		? 'This rule is correct for 2 knots, so it passes part 1.'
		: 'This rule is wrong even for 2 knots.';
}

const percent = (fraction: number): string => `${Math.floor(fraction * 100)}%`;

function progressMessage(state: State): Message | undefined {
	const {saves, search, step, targetStep} = state;
	const hint = 'Esc stops it.';
	if (state.quitAfterSaving)
		return {
			text: `Quitting when the save is done: ${percent(state.saveProgress)}`,
			hint: 'Esc cancels both.',
		};
	if (saves.length > 0)
		return {text: `Saving ${saves[0].name ?? 'a picture'}: ${percent(state.saveProgress)}`, hint};
	if (search) return {text: `Searching: ${percent(search.from / lastStep(state))}`, hint};
	if (step !== targetStep) return {text: `Going to step ${targetStep}: ${percent(step / targetStep)}`, hint};
	return undefined;
}

/** What one knot did in a step, and why, without a capital letter. */
export function turnText({knot, from, to, move, gap}: Explanation, knots: number): string {
	const stays = same(from, to);
	const action = `${knotPhrase(knot, knots)} ${stays ? 'stays' : `moves ${offsetText(move)}`}`;
	if (!gap) return `${action}.`;
	if (touches(gap)) return `${action}, ${stays ? 'because' : 'although'} it touches its leader.`;
	return `${action}: its leader was ${offsetText(gap)}.`;
}

function turnMessage({journey, compared, step, knot, screen}: State): Message | undefined {
	if (knot === undefined) return undefined;
	const turn = turnText(explanationsAt(journey, step)[knot], journey.knots);
	// With two ropes on screen, it must say which one it is about.
	const text = capitalised(compared ? `${ropeName(journey)}: ${turn}` : turn);
	return {text: text.length + 6 <= screen.width ? text : text.replace(/: its leader.*/, '.')};
}

function historyMessage(state: State): Message | undefined {
	const {journey, mark} = state;
	if (!mark || !hasVisits(state)) return undefined;
	const visits = visitsOf(journey);
	const index = visits.indexOf(mark);
	if (index === undefined) return {text: `${pointText(mark)}: never visited by ${trailOwner(journey)}`};
	const step = trailStep(journey, state);
	const first = journey.trailTo(step).stepOf(index);
	const when = `step ${first}, ${first === 0 ? 'the start' : `line ${journey.motions.lineAt(first)}`}`;
	if (first > step) return {text: `${pointText(mark)}: not visited until ${when}`};
	const count = plural(visits.mostAmong(index, index, step), 'visit');
	return {text: `${pointText(mark)}: first visited at ${when}; ${count} so far`};
}

/** At the end, the count is named as the puzzle names it, if it is the answer to one of the parts. */
function resultMessage(state: State): Message | undefined {
	const {journey, otherPart, step} = state;
	if (step < lastStep(state) || state.playing || state.driving || state.compared || state.tour)
		return undefined;
	if (!hasAnswer(state)) {
		const text = `${capitalised(trailOwner(journey))} visited ${plural(visitedAt(journey, step), 'cell')}.`;
		return {
			text,
			hint: tracksCorrectTail(journey) ? 'Press 2 or 0 for the answers.' : undefined,
			isResult: true,
		};
	}
	const answers = [journey, ...(otherPart ? [otherPart] : [])].map(
		(each) => `Part ${answeredPart(each)}: ${visitedAt(each, step)}`,
	);
	return {text: answers.sort().join('  '), hint: 'Press s to save a picture.', isResult: true};
}

/** The most urgent message that applies. */
export function messageOf(state: State): Message | undefined {
	const counting = `Counting visits: ${percent(state.computed.visits / lastStep(state))}`;
	return [
		progressMessage(state),
		state.notice ? {text: state.notice} : undefined,
		isCountingVisits(state) ? {text: counting} : undefined,
		turnMessage(state),
		historyMessage(state),
		resultMessage(state),
	].find(Boolean);
}

/** How the ropes compare. Where there is no reason to give, it says how to get to a step that has one. */
export function captionSentences(state: State, comparison: Comparison): string[] {
	const {firstDifference: first, step, mark, driving} = state;
	const sentences = comparisonSentences(comparison, state);
	if (sentences.length > 1 || typeof first !== 'number' || step === first || mark || driving)
		return sentences;
	if (step < first) return [...sentences, `Press n to go to the first difference, at step ${first}.`];
	return [...sentences, `To go back to the first difference, type :${first} and Enter.`];
}
