// Loaded into a replica, so that it runs three minutes from now: after every lease of a killed process has ended.
const { now } = Date;
Date.now = () => now() + 3 * 60_000;
