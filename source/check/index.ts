export {checkProgram} from './check.js';
export {Runner} from './runner.js';
