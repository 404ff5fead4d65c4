// What tools/seal-release puts above the service worker.
declare const RELEASE: string;
declare const FILES: string[];
