### Every sentence that Tellwatch shows. To add a language, translate this file and name it by the language's code.

language-name = English

## Units and lists

unit-seconds = { $count } sec
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
unit-milliseconds = { $count } ms
unit-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
unit-kilobytes = { $count } kB
unit-megabytes = { $count } MB
list-next = { $list }, { $item }
list-last = { $list } and { $item }
list-more = { $count } more

## Shared by the command line, the tray and the panel

open-qmail = Open QMail
mark-seen = Mark as seen
fetching-risk = Current beacons keep your mail after Tellwatch looks at it. An outdated one loses whatever Tellwatch fetches before QMail does, which can be several mails, once.
fetching-earlier-risk = If a beacon is an outdated one, looking now loses all the mail that waits there and that QMail has not collected. Opening QMail first is safe.
