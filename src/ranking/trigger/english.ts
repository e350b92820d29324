import { anyOf, type Language, oneOf } from "./language.ts";

const WH = oneOf("why y what whats who whose when where wheres which how");
const AUX = oneOf(`did didnt was wasnt were werent has hasnt have havent had hadnt is isnt are arent do dont does doesnt
  can could should shouldnt would will am`);
const WE = oneOf("we i you u they he she someone somebody anyone anybody claude the_(?:team|author|agent)");
const THIS = oneOf("this that these those it them §");

const EDIT =
  oneOf(`add insert append prepend put write create make generate implement introduce include rename name call
  format reformat indent reindent align wrap unwrap sort reorder move extract inline split convert change update set use fix
  correct log print output emit display render comment document annotate type test cover assert mock stub return throw raise
  catch handle validate sanitize sanitise escape pass accept take store save keep record track cache copy duplicate bump
  increase decrease increment clean tidy lint prettify simplify shorten reword rephrase translate capitalize capitalise export
  import expose mark tag label note mention say leave stick throw_in give_(?!me|us)\\w+ let_(?!me|us)\\w+ allow support define declare initialize
  initialise compute calculate compare push pop reset restore clear trim strip parse replace swap switch turn remove delete drop
  rewrite refactor apply run ensure guard default prefix suffix await memoize debounce send fetch load skip filter group
  hide truncate round limit extend spell break undo revert reverse disable enable jsdoc docstring`);
const PROSE =
  oneOf(`comments? docstrings? doc-?comments? docs? jsdoc tsdoc javadoc rustdoc godoc documentation todos? fixmes?
  notes? logs? logging log_lines? messages? tests? specs? assertions? changelog readme`);
const TRIVIAL =
  oneOf(`${PROSE} whitespace spaces? spacing tabs? blank empty_lines? newlines? line_breaks? indent\\w* format\\w*
  semicolons? commas? quotes? parens parenthes[ei]s braces? brackets? typos? spelling wording unused unnecessary redundant
  duplicated? extra trailing leading stray commented imports? prints? println printf console debug\\w* annotations? type_hints?
  casts? keyword modifier prefix suffix underscores? renam\\w+ names? labels? emojis? eslint\\S* noqa ts-ignore var const
  arrow ternary one-?liner template_(?:literal|string)s? f-?strings? comprehension early_returns? destructuring margin padding
  colou?rs? border sentence words? text strings? order`);
const DESIGN =
  oneOf(`logic checks? guards? cach(?:e|es|ing) retr(?:y|ies) fallbacks? lock(?:s|ing)? mutex workarounds? hacks?
  functions? methods? class(?:es)? modules? layers? wrappers? abstractions? features? flags? shims? validation limits? limit(?:er|ing)
  timeouts? special[-_]cas\\w+ branch codepaths? code_paths? code blocks? queues? polling backoff debounc\\w+ throttl\\w+ middleware
  handlers? endpoints? dependency support behaviou?r design approach architecture implementation algorithm strategy mechanism
  policy decision pattern singleton transactions? sleep delay thing whole entire`);
const REMOVE = oneOf(`remov(?:e|ing) delet(?:e|ing) drop(?:ping)? kill nuke scrap ditch axe eliminate retire deprecate
  get(?:ting)?_rid_of rip(?:ping)?_out tear_out take_out strip_out cut_out throw_(?:away|out) do_away_with disable bypass turn_off`);
const DID =
  oneOf(`decided discussed agreed chose chosen picked settled talked said mentioned wrote written added introduced
  changed removed tried considered rejected ruled went made did done built designed implemented put used switched moved had
  thought concluded landed ended opted meant wanted needed told suggested recommended explained left kept fixed touched came
  hit ran saw found gave got`);
const EARLIER =
  oneOf(`last_(?:time|week|month|year|session|sprint|night|\\w+day) yesterday earlier previously originally
  initially back_then at_the_time ago the_other_day in_the_past historically in_the_first_place a_while_back used_to
  (?:previous|earlier|past|prior|old|last|other)_(?:sessions?|conversations?|chats?|discussions?|threads?|attempts?|decisions?)`);
const TELL = oneOf(`tell_(?:me|us) remind remember recall explain describe summari[sz]e recap show_me give_me walk_me
  catch_me fill_me refresh_my jog_my help_me let_me_know look_up pull_up dig_up bring_up find search wonder(?:ing)? curious
  forg[eo]t(?:ten)? not_sure unsure no_(?:idea|clue) any_(?:idea|clue) (?:to|you|anyone)_know understand figure_out confused`);

export const ENGLISH: Language = {
  joint: /, | [-–—]+ |—| (?:and|but|also) (?=(?:also |then |first )?(?:tell me|remind me|why (?:did|was|were)))/,
  filler: new RegExp(
    String.raw`^(?:${oneOf(`ok okay so and but also then now hey hi hmm+ um+ uh+ oh wait well btw actually just please pls plz
      kindly quick(?:ly)?(?!_q) quick_q(?:uestion)? first maybe sorry thanks yes yeah no(?!_(?:idea|clue|need)) lets let_us go_ahead_and time_to try_to
      (?:can|could|would|will|should|shall)_(?:you|u|we|i) why_(?:dont_(?:you|we)(?=_just|_add)|not(?=_add)) do_you_mind how_about
      i_think (?:i|we)_(?:want|need|have|plan|would_like)(?:_you)?_to (?:id|wed)_like(?:_you)?_to (?:we|you)_should i_wanna
      (?:im|were)_(?:going|about|planning)_to (?:im|were)_thinking_(?:of|about) help_me(?=_${EDIT}) completely totally`)}\b[\s:]*)+`,
  ),
  question: anyOf`
    \?$|^(?:${WH}|${AUX}|any|anything)\b|\b${TELL}\b|^(?:for|since|from|at|in|on) ${WH}\b|^check (?:if|whether|${WH})\b`,
  aside: anyOf`^(?:${WH}|${AUX})\b.*\?$|^why (?:did|was|were)\b|^(?:tell|remind) me\b`,
  denial: anyOf`
    ^(?:i |we )?(?:dont|do not|never|no need to|not) (?:really )?(?:care|need to know|tell|explain|ask|look|worry|bother|mind|matter|${REMOVE}|re\w+|undo|change|touch)\b
    ^(?:i|we) (?:already |do )?(?:know|remember|understand|get|see) (?:why|what|how|the)\b
    ^(?:never ?mind|forget|ignore|regardless|no matter|whatever|without|(?:it )?doesnt matter)\b|\b(?:thats|which is|this is) why\b`,
  edit: anyOf`
    ^${EDIT}\b(?! (?:me|us|was|were|out why|sense|track of why|down (?:why|when|where|who))\b)
    ^(?:remember|dont forget) to\b|^(?:check|verify) that\b|^show (?:a|an)\b
    ^(?!(?:${WH}|did|didnt|was|wasnt|were|remind)\b).{0,60}\b${PROSE} (?:\w+ ){0,3}(?:explaining|saying|describing|noting|stating|that (?:says|explains|checks))\b
    ^(?:this |it |i |we )?(?:needs?|wants?|could use) (?:an? |some |more )?(?:\w+ )?${PROSE}\b
    ^(?:explain|describe|summari[sz]e)\b.*\b(?:in|as|with|into) (?:an? |the )?(?:\w+ )?${PROSE}\b`,
  rework: [
    [
      "redesign",
      anyOf`
        ^(?:re-?(?:design|architect|think|work|write|build|implement|structure|do|visit|consider)(?:ing)?|overhaul|start over)\b
        ^(?:this|it|that)\b.{0,30}\b(?:needs?|should be|has to be|deserves) (?:a |an |to be )?(?:\w+ )?(?:re-?(?:design|writ|think|work|architect)|overhaul)
        \b(?:different|another|new|better) (?:approach|design|architecture|strategy|algorithm)\b|^(?!add|write|create).*\bfrom scratch\b
        ^(?:change|simplify|refactor) (?:the|this|our) (?:whole|entire|design|architecture|approach|strategy|algorithm)\b
        ^(?:replace|swap(?: out)?) (?:this|these|the|our|all)(?: [\w§-]+){0,3} ${DESIGN} (?:out )?(?:with|for|by)\b
        ^(?:migrate|move|switch|get) (?:\S+ ){0,3}(?:away from|off of)\b|^(?:switch|migrate) (?:\S+ ){0,3}from .+ to\b`,
    ],
    [
      "reversal",
      anyOf`
        ^(?:revert(?:ing)?|undo(?:ing)?|roll(?:ing)? ?back|back out|go back to|bring back|reinstate|overturn)\b
        ^(?:switch|change|put|move|roll|turn|set|take|bring|flip) (?:\S+ ){1,3}back\b|^back ${THIS} out\b
        ^(?:reverse|invert|flip) (?:this|that|the|our) (?:\S+ )?(?:decision|behaviou?r|policy|default|choice|change)\b
        ^restore (?:the|our) (?:old|previous|original|earlier) (?:\S+ )?(?:${DESIGN}|version)\b|^stop \w+ing\b|\bdo the opposite\b
        ^make ${THIS}\b.{0,30}\b(?:again$|(?:fail|sync|async|eager|lazy|block)\w*\b.{0,20}\b(?:instead|rather than))`,
    ],
    [
      "removal",
      anyOf`
        ^${REMOVE} (?:all (?:of )?)?(?:${THIS}\b|§|the (?:\S+ ){0,3}${DESIGN}\b|(?:the )?(?:\S+ )?${DESIGN}\b)|^${REMOVE}\??$
        ^(?:rip|take|tear|cut|throw|yank|strip) (?:all )?${THIS}(?: \S+){0,2} (?:out|away)\b|^(?:turn|switch) ${THIS}(?: \S+)? off\b
        \b(?:safe|ok|okay|fine|possible|reason not) to (?:just )?(?:${REMOVE}|revert|undo|change|replace|rewrite)\b|^safely ${REMOVE}\b
        \b(?:if|before) (?:i|we|you) (?:just )?(?:${REMOVE}|removed|deleted|dropped|revert|rewrite|redesign)\b
        ^(?:(?:can|could|should) ${THIS}\b.{0,30}|${THIS}\b.{0,30} (?:can|should|must) )(?:be (?:safely )?(?:removed|deleted|dropped|reverted)\b|go(?: away| now)?\??$)
        ^(?:do|does|is|are)\b.{0,40}\b(?:(?:still|even|really|actually) (?:need|necessary|required|relevant|used)|(?:need|needed|necessary)\b.{0,30}\b(?:any ?more|at all)|dead code|obsolete)
        ^(?:do )?we (?:still |no longer |dont )?need ${THIS}\b|^still (?:need|necessary)|^is ${THIS} (?:\S+ )?(?:needed|necessary)\b`,
    ],
  ],
  local: anyOf`
    ^(?:\S+ ){1,6}${TRIVIAL}\b(?! (?:${DESIGN}|system))
    ^${REMOVE}\b.*\b(?:when|whenever|after|once|before|on (?:error|exit|close|failure|\w+ount)|if (?:it|the|they)|from the (?:array|list|map|set|result|output|response|dom))\b
    ^re-?write\b.*\b(?:as an?|using|to use|with|more (?:readabl|concise|clear|idiomatic)\w*|to be (?:more |short|clear))\b(?!.*\b(?:machine|queue|events?|streams?|workers?|${DESIGN})\b)`,
  past: [
    [
      "why",
      anyOf`\b(?:why|y|how come) (?:\S+ ){0,3}(?:did|didnt|had|hadnt|would) ${WE}\b|\b(?:whyd|howd)\b|\bwhy ${WE} (?:\w+ )?${DID}\b`,
    ],
    [
      "memory",
      anyOf`
        \bremind (?:me|us)\b(?! to\b)|\b(?:refresh|jog) my memory|\b(?:do|can|dont) you (?:still )?(?:remember|recall)\b|^(?:recall|recap)\b
        ^remember (?:${WH}|the|our|that time)\b|\b(?:dont|cant|cannot|not) (?:\w+ )?(?:remember|recall)\b(?! to\b)|\b(?:catch me up|fill me in)\b
        \bi(?:ve| have| keep)? (?:\w+ )?forg[eo]t(?:ten|ting)? (?:${WH}|the|whether|if)\b|\b(?:i thought|i recall|i remember|pretty sure|could have sworn) ${WE}\b`,
    ],
    [
      "origin",
      anyOf`
        ^(?:the |any |some |more )?(?:history|backstory|background|context|rationale|reasoning|reason|origin|story|motivation)(?: please|$| (?:of|on|behind|for|here)\b)
        \bi (?:need|want|would like) (?:the|some|more) (?:history|backstory|background|context|rationale|reasoning)\b|\bmust (?:be|have been) a reason\b`,
    ],
  ],
  pastIfAsked: [
    [
      "why",
      anyOf`\b(?:why|whys|how come|wtf is)\b|^y \w|\bwhat\b.{0,30}\b(?:for|doing here)\??$|\bwhat(?:s| is) (?:up )?with\b`,
    ],
    [
      "reason",
      anyOf`
        \b(?:reasons?|rationale|reasoning|motivat\w+|justif\w+|thinking|thought process|intent(?:ion)?s?|intentional(?:ly)?|deliberate(?:ly)?)\b
        \b(?:on purpose|by design|by accident|accidental|oversight|conscious|trade-?offs?|behind (?:this|that|these|it|the|§)|the (?:point|deal) (?:of|with))`,
    ],
    [
      "origin",
      anyOf`
        \b(?:backstory|origins?|provenance|story|left ?over|holdover|legacy|vestig\w+|evol(?:ved?|ution)|over time|come (?:from|about|to be)|came (?:from|about))\b
        \b(?:history|background|context) (?:of|on|behind|for|around|here|about|with)\b|\b(?:the|its|any|some) (?:history|background|context)\??$
        \b(?:end(?:ed)? up|led (?:us )?to|since when|how long ha[sv]e?|always been|whose (?:idea|call))\b|^who (?:\w+ed|${DID})\b`,
    ],
    [
      "discussion",
      anyOf`
        \b(?:discuss(?:ed|ions?)|conversations?|decided|decisions?|agreed|agreement|consensus|conclusions?|talked|debated?|verdict)\b
        \b(?:our|the) (?:\w+ )?(?:chat|notes)\b|\b(?:alternatives?|options|approaches)\b.{0,30}\b(?:considered|tried|rejected)\b`,
    ],
    [
      "earlier",
      anyOf`
        \b${EARLIER}\b|\bbefore\??$|\b(?:original|previous|old|earlier|first|initial) (?:version|design|implementation|plan|approach|requirements?|idea|goal|purpose|problem|bug)\b
        ^(?:${WH}(?: \S+){0,4} )?(?:did|didnt|was|wasnt|were|werent|had|hadnt)\b|\b(?:have|havent|has|hasnt) (?:${WE}|${THIS}|there) (?:\w+ ){0,2}(?:ever|already|been|\w+ed|${DID})\b
        \b${WH} (?:\S+ ){0,3}${WE} (?:\w+ )?(?:${DID}|were)\b|\b${WH} ${THIS} (?:\w+ )?(?:was|were|got)\b|\b(?:if|whether) ${WE}(?:ve)? (?:\w+ )?${DID}\b
        ^(?:what|which)(?: \w+){0,2} (?:made|led|prompted|drove|caused|triggered|changed|happened|inspired|forced|convinced|pushed|broke|introduced|required)\b
        ^${WE} (?:\w+ )?${DID}\b.*\?$`,
    ],
  ],
  present: anyOf`
    ^(?!.*\b(?:we|you|our|designed|written|chosen|supposed|intentional|purpose|silently|instead|rather)\b).*\b(?:fail(?:s|ing|ed)?|crash\w*|broken|break(?:s|ing)|throw(?:s|ing)?|hang(?:s|ing)?|slow|flaky|leak\w*|complain\w*|undefined|nan|wrong|segfault\w*|panic\w*|deadlock\w*|(?:doesnt|isnt|wont|not)\b.{0,25}\b(?:work|compil|render|pass|run|fir|load|updat|build)\w*)\b
    \b(?:am i|are we|do i|i keep|im) (?:getting|get|seeing)\b|\bwhy (?:should|wont)\b|\bdid you mean\b|^how (?:do|can|should|would) (?:i|we)\b`,
};
