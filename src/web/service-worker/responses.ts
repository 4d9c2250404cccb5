/** Detects an HTML page sent instead of the requested file, by a captive portal or a fallback route. */

export const isHtml = (text: string): boolean =>
  /^\s*<(!doctype|html|head|body|meta|script|!--)/i.test(text);

export const isMemoriPage = (text: string): boolean => text.includes('<body id="memori"');
