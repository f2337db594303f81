import { Gen2Error } from '../../data/errors.js';

const OWNER_AND_REPO = /^[a-z\d][a-z\d-]*\/[\w.-]+\/?$/i;
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST = /^[\w-]+\.\w/;
const GITHUB = /^(www\.)?github\.com$/;

function githubPagesOf(repository: URL): URL | null {
  const [, owner, name] = repository.pathname.split('/');
  if (!owner || !name) return null;
  const host = `${owner.toLowerCase()}.github.io`;
  const repo = name.replace(/\.git$/, '');
  // A repository that is named after its owner's site is served at that site's root.
  return URL.parse(`https://${host}/${repo.toLowerCase() === host ? '' : repo}`);
}

function urlOf(text: string): URL | null {
  if (SCHEME.test(text)) return URL.parse(text);
  if (OWNER_AND_REPO.test(text)) return URL.parse(`https://github.com/${text}`);
  return HOST.test(text) ? URL.parse(`https://${text}`) : null;
}

/** The address of the feed that `owner/repo`, its GitHub page, a site's root or the address itself stands for. */
export function feedAddress(name: string): string {
  const text = name.trim();
  let url = urlOf(text);
  if (url && url.protocol !== 'https:')
    throw new Gen2Error('invalid_feed', `A feed must be served over https, and ${text} is not.`);
  if (url && GITHUB.test(url.host)) url = githubPagesOf(url);
  if (!url || url.username || url.password)
    throw new Gen2Error('invalid_feed', `"${text}" names no feed. Give owner/repo or an https address with no login.`);
  if (!url.search && !/\.json$/i.test(url.pathname))
    url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, '/index.json');
  url.hash = '';
  return url.href;
}
