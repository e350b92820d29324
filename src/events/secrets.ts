export interface Secret {
  /** A cheap test that any match passes, so that most patterns are never compiled or run. */
  readonly clue: RegExp;
  /** Its first group is kept; the rest is the secret. Every repeat is bounded or anchored, to keep time linear. */
  readonly pattern: RegExp;
  /** Texts that it must match. `*` stands for 36 random letters and digits. */
  readonly samples: readonly string[];
}

const NAME = `(?:pass(?:word|wd|phrase)|[_-]pass|[_-]pwd|secret|token|credentials?|(?:api|access|private|secret|account|auth|signing|encryption|license)[_ -]?key|_key)`;
/** Not a type, a variable, a call or a placeholder: code says `token: string` and `password = getPassword()`. */
const NOT_CODE = String.raw`(?![$<{[(=]|(?:string|str|number|int|bool|boolean|true|false|null|none|nil|undefined|await|new)\b|[\w.]{1,80}[([]|(?:process|os|self|this|config|env|req)\.)`;

export const SECRETS: readonly Secret[] = [
  {
    clue: /PRIVATE KEY/,
    pattern:
      /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:\s|\\n)*(?:(?:[\w-]{1,30}: \S{1,80}|[\w+/=]{16,}|[\w+/=]+(?=\s*-----END))(?:\s|\\n)*)*(?:-----END [A-Z ]{0,50}-----)?/g,
    samples: ["-----BEGIN RSA PRIVATE KEY-----\n*\n*\n-----END RSA PRIVATE KEY-----", "-----BEGIN PRIVATE KEY-----\n*"],
  },
  {
    clue: /gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|[sr]k[-_]|whsec_|xox|xapp-|AIza|ya29|GOCSPX|dop_v1|shp|SG\.|dapi|nvapi-|gsk_|lin_api/,
    pattern:
      /()(?<![A-Za-z0-9-])(?:gh[pousr]_|github_pat_|glpat-|pypi-Ag|sk-(?:ant|proj)-|[sr]k_(?:live|test)_|whsec_|xox[a-z]-|xapp-|AIza|ya29\.|GOCSPX-|dop_v1_|shp(?:at|ss|ca)_|nvapi-|lin_api_|SG\.[\w-]{16,40}\.|sk-(?=[\w-]{0,40}[\dA-Z])|(?:npm_|hf_|gsk_|dapi)(?=[A-Za-z0-9]{30}))[\w-]{12,}/g,
    samples: [
      "ghp_*",
      "github_pat_*",
      "glpat-*",
      "npm_*",
      "hf_*",
      "sk-*",
      "sk-ant-api03-*",
      "sk_live_*",
      "xoxb-1-*",
      "AIza*",
    ],
  },
  { clue: /A[KS]IA/, pattern: /()\bA[KS]IA[A-Z0-9]{16}\b/g, samples: [`AKIA${"A1".repeat(8)}`] },
  { clue: /eyJ/, pattern: /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, samples: ["eyJ*.eyJ*.*"] },
  {
    clue: /hooks/,
    pattern: /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{16,}/g,
    samples: ["https://hooks.slack.com/services/T0/B0/*"],
  },
  {
    clue: /:\/\/[^\s/]{0,200}:/,
    pattern: /(:\/\/[^\s/:@]{0,200}:)(?!\d{1,5}\/)[^\s]{1,200}(?=@[\w[])/g,
    samples: ["postgres://shop:*@db.example/shop", "redis://:p@ss/*@cache"],
  },
  {
    clue: /bearer|authorization/i,
    pattern:
      /(\bauthorization["']?[ \t]{0,3}[:=][ \t]{0,3}["']?(?:bearer|basic|token) |\bbearer (?=[\w.~+/=-]{0,40}\d))[\w.~+/=-]{8,}/gi,
    samples: ["Authorization: Basic *", "use Bearer *"],
  },
  { clue: /curl /, pattern: /(\s(?:-u|--user)[ =]["']?[^\s:]{1,80}:)[^\s"']{3,}/g, samples: ["curl -u shop:*"] },
  {
    clue: /pass|pwd|secret|token|credential|key/i,
    pattern: new RegExp(
      String.raw`(${NAME}\\?["']?[ \t]{0,20}(?::=|=>|[:=])[ \t]{0,20})(?:\\?"(?![$<{[])[^"\n]{3,4000}"|'(?![$<{[])[^'\n]{3,4000}'|${NOT_CODE}[^\s"',;&)\`]{4,})`,
      "gi",
    ),
    samples: [
      "DB_PASSWORD=*",
      '{"api_key": "*"}',
      "client_secret: '* and more'",
      "https://x.example/?access_token=*&a=1",
    ],
  },
  {
    clue: /pass|secret|token|key/i,
    pattern: new RegExp(
      String.raw`(--[\w-]{0,30}${NAME} |\b(?:password|passphrase|token|secret|api key) is:? )["']?(?=\S{0,40}[\d_!@#%])${NOT_CODE}\S{6,}`,
      "gi",
    ),
    samples: ["login --password *", "my password is *"],
  },
];
