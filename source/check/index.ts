export {checkProgram} from './check.js';
export {Runner} from './runner.js';
export {verdictJson, verdictText} from './verdict.js';
