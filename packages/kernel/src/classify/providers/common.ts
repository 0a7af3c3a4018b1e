import { busy, duplicate, exhausted, throttled } from "../rulings.ts"
import type { Provider } from "./Provider.ts"

/** No wait will refill these, though they come as a 429 and often under a throttle's code. So they are asked first. */
export const spent: Provider = {
  rules: [
    // As Bedrock words it: https://github.com/Ivy-Interactive/Ivy-Tendril/issues/1756
    {
      statuses: [429],
      message:
        /^(?!.*(?:\bmin(?:ute)?|\bsecond|\bhour)).*(?:\bper[ -](?:day|month)\b|\b(?:daily|monthly) (?:\w+ ){0,2}(?:limit|quota|allowance))/is,
      unlessHinted: true,
      means: exhausted
    },
    // As users' logs show Gemini, Moonshot and others to word it.
    {
      statuses: [403, 429],
      message:
        /insufficient (?:account )?(?:balance|credits)|credits are depleted|out of credits|used all available credits|(?:exceeded|reached) (?:\w+ ){0,3}spending (?:cap|limit)/i,
      unlessHinted: true,
      means: exhausted
    },
    // https://docs.litellm.ai/docs/proxy/budget_exceeded_errors
    { code: /^budget_exceeded$/, means: exhausted }
  ]
}

/** Wording that many servers share. It is asked last, and throttles before quotas, as some call a rate limit a quota. */
export const common: Provider = {
  rules: [
    { code: /^(?:rate_?limit(?:ed|_?exceeded)|too_?many_?requests)$/i, means: throttled },
    {
      statuses: [400, 403, 413, 420, 503],
      message: /rate limit (?:exceeded|reached)|\brate exceeded|too many requests/i,
      means: throttled
    },
    { statuses: [429], code: /quota_?(?:exceeded|exhausted)/i, unlessHinted: true, means: exhausted },
    { statuses: [429], means: throttled },
    { code: /quota_?(?:exceeded|exhausted)/i, means: exhausted },
    {
      statuses: [400, 403, 409, 413, 422, 500, 503, 507],
      message:
        /quota (?:exceeded|has been (?:met|exceeded))|exceeded (?:for )?quota|exceeds .{0,60}quota|(?:Volume|Snapshot|Backup)LimitExceeded/i,
      means: exhausted
    },
    {
      statuses: [400, 409, 422],
      code: /already_?(?:exists|allocated|owned)|(?<!no[nt]_?)Exists$|\.Duplicate$|^duplicate$/i,
      means: duplicate
    },
    {
      statuses: [409],
      message: /already (?:exists?|allocated|using|taken|registered)\b|\bduplicate\b/i,
      means: duplicate
    },
    {
      statuses: [409, 423],
      message:
        /\bin progress\b|\bis busy\b|\bbeing (?:created|updated|modified|deleted)\b|try again (?:later|shortly)/i,
      means: busy
    }
  ]
}
