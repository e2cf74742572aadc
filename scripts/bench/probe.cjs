// Preloaded into a measured process. On SIGURG and at exit, it appends what the process has used to a file.
const {appendFileSync, existsSync, readFileSync} = require('node:fs');

/** On Linux, `maxRSS` starts from the parent's, so the kernel's own figure is better. */
function peakKilobytes() {
	if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
	return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

function report() {
	const {user, system} = process.cpuUsage();
	globalThis.gc?.();
	const usage = {
		at: performance.now(),
		cpu: (user + system) / 1000,
		heap: process.memoryUsage().heapUsed,
		resident: process.memoryUsage.rss(),
		peak: peakKilobytes() * 1024,
		timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout' || kind === 'Immediate')
			.length,
	};
	appendFileSync(process.env.ROPE_PROBE, `${JSON.stringify(usage)}\n`);
}

process.on('SIGURG', report).on('exit', report);
