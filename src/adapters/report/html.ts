import { createHash } from "node:crypto";
import { join } from "node:path";
import { readText } from "../files.ts";
import type { Report } from "./gather.ts";

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * The whole page. Users' text is only in its JSON block, which the script writes out as text. The policy lets nothing
 * run but that script, and nothing be fetched.
 */
export const pageOf = (report: Report, dist: string): string => {
  const [script, style] = [readText(join(dist, "report.js")), readText(join(dist, "report.css"))];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}">
<title>cuelog report</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. <code>cuelog grades</code> prints the grades in a terminal.</noscript>
<script type="application/json" id="data">${JSON.stringify(report).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
};
