import {type Flag, type Flags, toggle, type Values} from './flags.js';

/** The flags that every command takes. */
const commonFlags = {
	ascii: toggle('Use only ASCII characters'),
	'no-color': toggle('Use no colour'),
	help: {help: 'Show help and examples', short: 'h'} as Flag<true>,
	version: toggle('Show the version'),
};

export type CommonValues = Values<typeof commonFlags>;

export type Invocation<Table extends Flags> = {
	flags: Values<Table> & CommonValues;
	file?: string;
	/** The user's own program and its arguments, for a command that runs one. */
	rest: string[];
};

export type Command<Table extends Flags = Flags> = {
	/** Empty for the player, which needs no name. */
	name: string;
	/** What follows the name in the usage line. */
	usage: string;
	summary: string;
	takes: 'nothing' | 'file';
	/** For a command that runs the user's program: where that begins, given where the words that are not flags are. */
	programStart?(argv: string[], words: number[]): number;
	flags: Table;
	examples: string[];
	/** Resolves to the exit status. */
	run(invocation: Invocation<Table>): Promise<number>;
};

/** Gives `run` the types of the command's own flags. */
export const command = <Table extends Flags>(definition: Command<Table>): Command => definition;

export const flagsOf = ({flags}: Command): Flags => ({...flags, ...commonFlags});

export const fullName = ({name}: Command): string => `rope ${name}`.trim();
