import { anyOf, type Language, oneOf } from "./language.ts";

const WH = oneOf("why whys y what whats whatd who whos whose when where wheres which how hows");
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
  import expose mark tag label note mention say leave stick throw_in give_(?!me|us)\\w+ let_(?!me|us)\\w+ let_me_have allow support define declare initialize
  initialise compute calculate compare push pop reset restore clear trim strip parse replace swap switch turn remove delete drop
  rewrite refactor apply run ensure guard default prefix suffix await memoize debounce send fetch load skip filter group
  hoist thread parameteri[sz]e parametri[sz]e memoise uppercase lowercase pull_(?!up)\\w+ attach persist
  collect count measure wire hook bind cast assign close show_(?!me|us|how|what|why|the_(?:history|past|earlier|previous))\\w+ hide truncate round limit extend spell break undo revert reverse disable enable jsdoc docstring`);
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
  policy store decision pattern singleton transactions? sleep delay thing whole entire`);
/** What only a change of design brings in. */
const MACHINERY = oneOf(`library state_machine queue event-driven websockets? webhooks? locking workers? database
  microservices? architecture pipeline framework`);
const REMOVE =
  oneOf(`remov(?:e|ing) delet(?:e|ing) drop(?:ping)? kill nuke abandon scrap ditch axe eliminate retire deprecate
  get(?:ting)?_rid_of rip(?:ping)?_out tear_out take_out strip_out cut_out throw_(?:away|out) do_away_with disable bypass turn_off`);
const DID =
  oneOf(`decided discussed agreed chose chosen picked settled talked said mentioned wrote written added introduced
  changed removed tried considered rejected ruled went made did done built designed implemented put used switched moved had
  rewritten seen taken known gone thought concluded landed ended opted meant wanted needed told suggested recommended explained left kept fixed touched came
  hit ran saw found gave got`);
/** Past forms that are not also participles, so they cannot describe code as it is: "is this used?". */
const BYGONE = oneOf(
  "happened went came became began arose grew took gave chose wrote broke won led ended_up originated",
);
const EARLIER =
  oneOf(`last_(?:time|week|month|year|session|sprint|night|\\w+day) yesterday earlier previously originally
  initially back_then at_the_time ago the_other_day in_the_past historically in_the_first_place a_while_back used_to
  (?:previous|earlier|past|prior|old|last|other)_(?:sessions?|conversations?|chats?|discussions?|threads?|attempts?|decisions?)`);
const TELL = oneOf(`tell_(?:me|us) remind remember recall explain describe summari[sz]e recap show_me give_me walk_me
  catch_me bring_me get_me fill_me refresh_my jog_my help_me let_me_know look_up pull_up dig_up bring_up find search wonder(?:ing)? curious
  forg[eo]t(?:ten)? not_sure unsure no_(?:idea|clue) any_(?:idea|clue) (?:to|you|anyone)_know understand figure_out confused
  clarify dont_(?:get|see|follow) (?:look|dig|go|read)_(?:into|through|back(?!_to)|over) ^trace ^list ^retrace ^review ^outline ^dig ^enlighten`);

export const ENGLISH: Language = {
  joint:
    /, | so (?=(?:please |just )?(?:add|fix|update|rename|change|make|write)\b)| [-–—]+ |—| (?:and|but|also) (?=(?:also |then |first )?(?:tell me|remind me|why (?:did|was|were)))/,
  filler: new RegExp(
    String.raw`^(?:${oneOf(`ok okay so and but also then now hey hi hmm+ um+ uh+ oh wait well btw actually just please pls plz
      kindly quick(?:ly)?(?!_q) quick_q(?:uestion)? first maybe sorry thanks yes yeah no(?!_(?:idea|clue|need)) lets let_us go_ahead_and time_to try_to
      (?:can|could|would|will|should|shall)_(?:you|u|we|i) why_(?:dont_(?:you|we)|not)(?=_(?:just_)?(?:add|rename|log|extract|call|name|format|write|wrap))
      (?:do_you_)?mind how_about (?:is|would)_it_(?:be_)?possible_to any_chance_you_c(?:an|ould) make_sure_(?:to|you)
      i_think (?:i|we)_(?:want|need|have|plan|would_like)(?:_you)?_to (?:id|wed)_like(?:_you)?_to (?:we|you)_should i_wanna
      (?:im|were)_(?:going|about|planning)_to (?:im|were)_thinking_(?:of|about) help_me(?=_${EDIT}) completely totally`)}\b[\s:]*)+|(?<=\w) (?:just |same )?(?:like|as) (?:before|last time|earlier|discussed|agreed|${WE} (?:did|do|discussed|agreed))\b.*`,
    "g",
  ),
  question: anyOf`
    \?$|^(?!when (?!${AUX}\b|and\b|exactly\b))(?:${WH}|${AUX}|any|anything)\b|\b${TELL}\b|^(?:for|since|from|at|in|on) ${WH}\b|^check (?:if|whether|${WH})\b`,
  // "I added a flag" is the background of a request, and "you had a reason" is one.
  musing: anyOf`
    ^(?!.*\b(?:should|needs?|must|wants?)\b)(?!(?:i|ive|we|weve) (?:have )?(?:just )?(?:\w+ed|made|wrote|ran|found|got|been)\b(?!.*\b(?:before|${EARLIER})\b))(?:(?:${WE}|im|ive|weve|there|theres|something|this|it|feels|seems|sure|apparently)\b|.*\b(?:me|us|we|our)\b)`,
  aside: anyOf`^(?:${WH}|${AUX})\b.*\?$|^why (?:did|was|were)\b|^(?:tell|remind) me\b`,
  denial: anyOf`
    ^(?:i |we )?(?:dont|do not|never|no need to|not) (?:really )?(?:care|need to know|tell|explain|ask|look|worry|bother|mind|matter|${REMOVE}|re\w+|undo|change|touch)\b
    ^(?:i|we) (?:already |do )?(?:know|remember|understand|get|see) (?:why|what|how|the)\b
    ^(?:never ?mind|forget|ignore|regardless|no matter|whatever|without|(?:it )?doesnt matter)\b|\b(?:thats|which is|this is) why\b`,
  edit: anyOf`
    ^${EDIT}(?:ing)?\b(?!.*\b(?:tell|remind) me (?:why|how|what)\b)(?! (?:me|us|sure why|was|were|out why|sense|track of why|down (?:why|when|where|who))\b)
    ^(?!(?:${WH}|did|didnt|was|wasnt|were|has|have|is there|remind|${WE} (?:\w+ )?(?:\w+ed|${DID}))\b)(?!.*\b(?:remember|recall)\b).{0,50}\b(?:an?|some) (?:\w+ )?${PROSE}\b
    ^did (?:you|i) (?:forget|miss)\b|^what (?:i|we) (?:want|need) is\b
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
        \b(?:different|another|new|better) (?:approach|structure|design|architecture|strategy|algorithm)\b|^(?!add|write|create).*\bfrom scratch\b
        ^(?:change|simplify|refactor) (?:the|this|our) (?:whole|entire|design|architecture|approach|strategy|algorithm)\b
        ^(?:replace|swap(?: out)?) (?:this|these|the|our|all)\b(?:.{0,30} ${DESIGN}\b.{0,15} (?:with|for|by)\b|.{0,30} (?:with|for|by) .{0,20}\b${MACHINERY}\b)
        ^(?:change|convert|turn|refactor|switch|move|migrate) .{0,30}(?:to|into) .{0,30}\b${MACHINERY}\b|^tear ${THIS} down\b
        ^(?:migrate|move|switch|get) (?:\S+ ){0,3}(?:away from|off of)\b|^(?:switch|migrate) (?:\S+ ){0,3}from .+ to\b`,
    ],
    [
      "reversal",
      anyOf`
        ^(?:revert(?:ing)?|undo(?:ing)?|roll(?:ing)? ?back|back out|go back to|bring back|reinstate|overturn)\b
        ^(?:switch|change|put|move|roll|turn|set|take|bring|flip) (?:\S+ ){1,3}back\b|^back ${THIS} out\b
        ^(?:reverse|invert|flip) (?:this|that|the|our) (?:\S+ )?(?:decision|behaviou?r|policy|default|choice|change)\b
        ^restore (?:the|our) (?:old|previous|original|earlier) (?:\S+ )?(?:${DESIGN}|version)\b|^stop \w+ing\b|\bdo the opposite\b| after all$
        ^make ${THIS}\b.{0,30}\b(?:again$|(?:fail|sync|async|eager|lazy|block)\w*\b.{0,20}\b(?:instead|rather than))`,
    ],
    [
      "removal",
      anyOf`
        ^${REMOVE} (?:all (?:of )?)?(?:${THIS}\b|§|the (?:\S+ ){0,3}${DESIGN}\b|(?:the )?(?:\S+ )?${DESIGN}\b)|^${REMOVE}\??$
        ^(?:rip|take|tear|cut|throw|yank|strip) (?:all )?(?:${THIS}(?: \S+){0,2}|the (?:\S+ ){0,2}${DESIGN}) (?:out|away)\b|^(?:turn|switch) ${THIS}(?: \S+)? off\b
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
        ^remember (?:${WH}|the|our|that time)\b|\b(?:dont|cant|cannot|not) (?:\w+ )?(?:remember|recall)\b(?! to\b)|\b(?:catch me up|fill me in|no (?:memory|recollection) of)\b
        \bi(?:ve| have| keep)? (?:\w+ )?forg[eo]t(?:ten|ting)? (?:${WH}|the (?:reason|story|context|history|background|rationale)|whether|if)\b|\b(?:i thought|i recall|i remember|pretty sure|could have sworn) ${WE}\b`,
    ],
    [
      "origin",
      anyOf`
        ^(?:the |any |some |more )?(?:history|backstory|background|context|rationale|reasoning|reason|origin|story|motivation)(?: please|$| (?:of|on|behind|for|here)\b)
        \bi (?:need|want|would like) (?:the|some|more) (?:history|backstory|background|context|rationale|reasoning)\b|\bmust (?:be|have been) a reason\b
        \b(?:decisions?|reason(?:s|ing)?|rationale|story|history|thinking|motivation) behind\b`,
    ],
  ],
  pastIfAsked: [
    [
      "why",
      anyOf`\b(?:why|whys|how come|wtf is)\b|^y \w|\bwhats?\b.{0,30}\b(?:for|doing here)\??$|\bwhat(?:s| is) (?:up )?with\b`,
    ],
    [
      "reason",
      anyOf`
        \b(?:reasons?|rationale|reasoning|motivat\w+|justif\w+|thinking|thought process|intent(?:ion)?s?|intended|choices?|explanation for|intentional(?:ly)?|deliberate(?:ly)?)\b
        \b(?:on purpose|by design|by accident|by choice|knowingly|purposely|meant to be (?:temporary|permanent)|logic behind|what grounds|what basis|accidental|oversight|conscious|trade-?offs?|behind (?:this|that|these|it|the|§)|the (?:point|deal) (?:of|with))`,
    ],
    [
      "origin",
      anyOf`
        \b(?:backstory|relic|remnant|incident|outage|post-?mortem|responsible for (?:this|that)|blame|dates? from|(?:dat|trac|go|look|think)\w* back|recap|timeline|lineage|hotfix|stopgap|retrospect\w*|historical|origins?|provenance|(?:the|a|any) (?:whole )?story|left ?over|holdover|legacy|vestig\w+|evol(?:ved?|ution)|over time|come (?:from|about|to be)|came (?:from|about|to|before))\b
        \b(?:history|background|context) (?:of|on|behind|for|around|here|about|with|to|that|i|we|you)\b|\b(?:is there|do we have|any) (?:\w+ )?(?:history|background|context)\b|\b(?:the|its|any|some|\w+s) (?:history|background|context|past)\??$
        (?<!(?:called|imported|used|invoked|read) )\b(?:from|ever|prior|past|history)\??$|\b(?:(?:our|my|any) (?:\w+ )?sessions?|on record|precedent|over the (?:last|past)|end(?:ed)? up|led (?:us )?to|since (?:when|the|we|last)|how old|how far back|inherited|carried over|grandfathered|how long ha[sv]e?|always been|whose (?:idea|call))\b|^who (?:\w+ed|${DID})\b`,
    ],
    [
      "discussion",
      anyOf`
        \b(?:discuss(?:ed|ions?)|conversations?|decided|decisions?|agreed|agreement|consensus|conclusions?|talked|debated?|arguments? (?:about|over|for|against)|argued|objections?|postponed|deferred|ruled out|settled|verdict)\b
        \b(?:our|my) (?:\w+ )?(?:chats?|notes)\b|\b(?:alternatives?|options|approaches)\b.{0,30}\b(?:considered|tried|rejected)\b`,
    ],
    [
      "earlier",
      anyOf`
        \b${EARLIER}\b|\bbefore\??$|\b(?:original|previous|old|older|oldest|earliest|last|earlier|prior|past|former|first|initial) (?:version|design|implementation|plan|approach(?:es)?|requirement|idea|goal|purpose|problem|bug|change|edit|fix(?:es)?|work|issue|code|behaviou?r)s?\b
        \b${WH} ${THIS} (?:\w+ )?(?:was|were|got)\b
        \b(?:remember|recall|rings? a bell)\b(?! to\b)|\bin the end\b|\b(?:at (?:one|some) point|so far|lately|recently|back when|once upon)\b
        ^i (?:\w+ ){1,3}${THIS} (?:\w+ )?(?:was|were|came|started)\b|\b(?:our|my|your) (?:\w+ )?(?:choices?|plans?|work|changes to|findings|take)\b`,
    ],
    [
      "tense",
      anyOf`\b(?:${WE}|weve|youve|ive) (?:\w+ )?(?:\w{2,}[^e]ed|${DID})\b|(?<!\bif\b.*)\b(?:was|wasnt|were|werent|did|didnt|been)\b|\b${BYGONE}\b
        ^(?:${WH}(?: \S+){0,4} )?(?:had|hadnt)\b|\b(?:have|havent|has|hasnt) (?:${WE}|${THIS}|there) (?:\w+ ){0,2}(?:ever|already|been|\w+ed|${DID})\b
        ^(?:what|which|who)(?: \w+){0,2} (?:made|led|got|put|kept|brought|drove|broke)\b|^(?:what|who|which \w+) \w+[^e]ed\b`,
    ],
  ],
  present: anyOf`
    ^(?!.*\b(?:we|you|our|designed|written|chosen|supposed|intentional|purpose|silently|instead|rather|before|ever|previously|originally|last time|used to|added|what was|which was|used)\b).*\b(?:fail(?:s|ing|ed)?|crash\w*|broken|break(?:s|ing)|throw(?:s|ing)?|hang(?:s|ing)?|slow|flaky|leak\w*|complain(?:s|ing)?|undefined|nan|wrong|segfault\w*|panic\w*|deadlock\w*|(?:doesnt|isnt|wont|didnt (?:it|this)|not)\b.{0,25}\b(?:work|compil|render|pass|run|fir|load|updat|build)\w*)\b
    \b(?:am i|are we|do i|i keep|im) (?:getting|get|seeing)\b|\bwhy (?:should|wont)\b|\bdid you mean\b|^did (?:the |it |that |all )*(?:tests?|build|change)? ?(?:pass|work|succeed)\b|^how (?:do|can|should|would) (?:i|we)\b`,
};
