/** English words that carry no topic: grammar, politeness, and the way requests are put. */
const ENGLISH = `a able about above actually after again against ago ahead all almost along already also although
always am an and another any anyone anything anyway are aren around as at away be because been before being below
between both but by bye can cannot cheers cool could couldn currently did didn do does doesn doing don done down
during each eg either else enough etc even ever every everything few fine for from further get gets getting give go
going gone good goodbye got great had has hasn have haven having he hello help her here hers hey hi him his how
however ie if in instead into is isn it its itself just kind kindly know let lets like ll look looking looks lot made
make makes many may maybe me might mine more most much must my myself need needed needs neither never nice no nope nor
not nothing now of off oh ok okay on once one ones only onto or other others our ours out over own per perfect perhaps
please pls quite rather re really right said same say see seem seems several shall she should shouldn since so some
someone something sorry sounds specifically still such sure take tell than thank thanks that the their theirs them
then there these they thing things think this those though through thus to too try trying under until up upon us use
used uses using ve very via want wanted wants was wasn way we well were weren what whatever when where whether which
while who whom whose why will wish with within without won wondering would wouldn yeah yep yes yet you your yours`;

export const STOP_WORDS: ReadonlySet<string> = new Set(ENGLISH.split(/\s+/));

/** Chinese particles and pronouns, and Japanese kana endings: a pair of characters with one spans two words. */
export const CJK_GRAMMAR = /[的了吗呢吧我你您请帮把这那是\u3040-\u309f]/;
