/** For tsconfig.core.json only: the one web API that the core uses. Browsers and Node both have it. */
declare class URLSearchParams {
  constructor(query: string);
  get(key: string): string | null;
  has(key: string): boolean;
}
