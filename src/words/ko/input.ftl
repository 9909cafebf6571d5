# What is wrong with an input of a judge problem.

input-part = { $part ->
    [rows] 행의 수
    [columns] 열의 수
    [side] 보드 한 변의 길이
    [board] 보드
    [boards] 보드의 수
    [numbered-board] { $number }번 보드
    [name] 보드의 이름 또는 `end`
    [end] `end`
    [switches] 스위치의 수
    [states] 스위치 상태
    [switch] { $number }번 스위치의 줄
    [others] 영향을 받는 스위치의 수
    [other] 영향을 받는 스위치의 번호
    [listed] 개수와 번호 { $number }개
    [table-side] { $number }번 테이블 한 변의 길이
    [table] { $number }번 테이블
    [bulb-count] 전구의 수
    [bulbs] 전구 상태
    [start] 처음 상태
    [goal] 목표 상태
    [first-matrix] 첫 번째 행렬
    [second-matrix] 두 번째 행렬
    [coins] 동전 배치
    [lights] 전등의 수
    [edges] 간선의 수
    [first-end] 간선의 첫 번째 전등 번호
    [second-end] 간선의 두 번째 전등 번호
    [last-edge] 마지막 간선
    [first-machine] 첫 번째 기계
    [light] 표시등 번호
   *[counter] 카운터 값
}
input-ends-before = { input-part } 부분이 나오기 전에 입력이 끝났습니다
input-ends-before-row = { input-part }의 { $rows }행 중 { $row }행이 나오기 전에 입력이 끝났습니다
input-should-end = { input-part } 뒤에서 입력이 끝나야 합니다
input-line-ends-before = { input-part } 부분이 나오기 전에 줄이 끝났습니다
input-line-should-end = { input-part } 뒤에서 줄이 끝나야 하는데 더 있습니다: { $found }
input-out-of-range = { input-part } 자리에는 { $least } 이상 { $most } 이하의 수가 와야 합니다: { $found }
input-line-width = { input-part } 줄은 { count-cells }이어야 하는데 { $found }칸입니다
input-row-width = { input-part }의 { $rows }행 중 { $row }행은 { count-cells }이어야 하는데 { $found }칸입니다
input-repeated-switch = { $line }번째 줄에 같은 스위치가 두 번 나오거나 자기 자신이 나옵니다. 나올 때마다 뒤집는 것으로 읽었습니다
input-repeated-edge = 중복된 간선과 자기 자신을 잇는 간선은 빼고 읽었습니다
input-has-tables = { $problem } 문제의 입력은 스위치 퍼즐이 아니라 자석 테이블입니다
input-use-magnets = 이 입력은 `flipwise magnets` 명령으로 그대로 읽을 수 있습니다
input-has-puzzles = { $problem } 문제의 입력은 자석 테이블이 아니라 스위치 퍼즐입니다
input-no-problem = 그런 문제는 없습니다: `{ $name }`
input-known-problems = 다음 중 하나를 쓰세요: { $names }
input-unanswered = 이 입력의 정답을 구하지 못했습니다: { $stop }

## Machines

input-machine-part = { $wanted ->
    [machine] `[#..#] (0,3) (1,2) {"{"}9,7,7,9{"}"}` 같은 기계가
    [symbol] 표시등을 나타내는 `.` 또는 `#` 기호가
    [picture-end] `.`, `#`, `]` 중 하나가
    [button] `(0,3)` 같은 버튼이
    [light] 표시등 번호가
    [button-end] `,` 또는 `)` 기호가
    [counters] `( )` 안의 버튼이나 `{"{ }"}` 안의 카운터가
    [counter] 카운터 값이
    [counters-end] `,` 또는 `{"}"}` 기호가
   *[end] 카운터 뒤에는 줄의 끝이
}
input-machine-ends = { input-machine-part } 와야 하는데 줄이 끝났습니다
input-machine-expected = { input-machine-part } 와야 하는데 다른 것이 있습니다: { $found }
input-machine-lights = 기계의 표시등은 { $most }개까지입니다
input-machine-light-twice = 이 버튼에 { $light }번 표시등이 두 번 나옵니다
input-machine-counters = 이 기계의 표시등은 { $lights }개인데 카운터는 { $counters }개입니다
input-machine-unsolvable = 이 기계에는 해가 없어서 합을 구할 수 없습니다
