## Errors and notes

cli-more-time = ; --time-limit 옵션으로 늘릴 수 있습니다
cli-more-memory = ; --memory-limit 옵션으로 늘릴 수 있습니다
cli-error = 오류
cli-help = 도움말
cli-note = 참고: { $note }
cli-cannot-write-output = 출력을 쓸 수 없습니다: { $error }
cli-undecided = 판정 못 함: { $stop }
cli-cannot-write = { $path } 파일을 쓸 수 없습니다: { $error }
cli-cannot-open = { $name } 파일을 열 수 없습니다: { $missing ->
    [true] 그런 파일이 없습니다
   *[false] { $error }
}
cli-type-input = 입력을 치거나 붙여 넣은 뒤 Ctrl-D를 누르세요.
cli-svg-first = --svg 옵션은 첫 번째 답만 그립니다
cli-explained = { $number }번째 답의 설명
cli-svg-needs-file = --svg 옵션에는 answer.svg 같은 파일 이름이 필요합니다
cli-svg-would-overwrite = --svg 옵션이 그림이 아닌 { $path } 파일을 덮어쓰게 됩니다; 입력 파일 앞에 --svg answer.svg처럼 적으세요

## The progress of a search

cli-about-left = 약 { $time } 남음
cli-left = { $time } 남음
cli-so-far = { $time } 지남
cli-progress = 하한 { $bound }, 현재 최선 { $best }, { $time }
cli-progress-unsolved = 하한 { $bound }, 아직 해 없음, { $time }

## solve. A summary lists those of the four kinds that occur

cli-puzzle-verdict = { $number }번째 퍼즐: { $verdict }
cli-summary = { count-puzzles }: { $kinds }
cli-optimal = 최소 횟수로 푼 것 { $count }개
cli-optimal-range = 최소 횟수로 푼 것 { $count }개({ $least }~{ $most }번)
cli-feasible = 풀었지만 최소인지 모르는 것 { $count }개
cli-unsolvable = 풀 수 없는 것 { $count }개
cli-unknown = 판정 못 한 것 { $count }개

## analyze

cli-size-as-file = { $size } 파일이 없습니다; 그 크기의 보드를 분석하려면 --size { $size } 옵션을 주세요

## check

cli-one-stdin = 퍼즐과 답 중 하나만 표준 입력으로 줄 수 있습니다

## closest

cli-none-wrong = 풀 수 있음, 틀린 채 남는 칸 없음
cli-fewest-wrong = { count-cells }이 틀린 채 남음, 최소임이 증명됨
cli-some-wrong = { count-cells }이 틀린 채 남음; 어떻게 눌러도 { $bound }칸보다 적게 남지는 않음

## count

cli-no-solution = 해 없음
cli-shortest-unknown = { count-solutions }; 가장 짧은 해는 알 수 없음
cli-one-solution = 해 1개, { count-presses } 누름
cli-shortest = { count-solutions }, 그중 { $shortest }개가 최소인 { count-presses }
cli-shortest-uncounted = { count-solutions }; 가장 짧은 해는 { count-presses }이며, 그 개수는 세지 못함

## magnets

cli-tables = 테이블 { $tables }개: 모두 합해 { count-deadlocks }
cli-fallen = 자석 { $north }개가 위(N극)로, { $south }개가 아래(S극)로 떨어짐

## serve

cli-cannot-listen = { $port }번 포트를 열 수 없습니다: { $error }; --port 0 옵션을 주면 빈 포트를 고릅니다
cli-server-failed = 서버에 문제가 생겼습니다: { $error }
cli-open-address = 브라우저에서 이 주소를 여세요. Ctrl-C를 누르면 서버가 멈춥니다.

## hardest

cli-no-distribution = 그릴 분포가 없습니다
cli-hardest = { count-presses } 누름, 최대임이 증명됨
cli-hardest-so-far = { count-presses } 누름, 최대인지는 증명되지 않음; { $bound }번보다 많이 눌러야 하는 보드는 없음
cli-column-presses = 횟수
cli-column-boards = 보드 수
