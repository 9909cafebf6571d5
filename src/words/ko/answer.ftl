# Answers to be checked.

answer-none = 입력에 답이 없습니다
answer-none-help = 한 번도 누르지 않는 답은 `presses:` 또는 {"["}] 꼴로 쓰세요
answer-too-few = 퍼즐은 { $puzzles }개인데, 답은 { $answers }개뿐입니다
answer-too-few-help = 풀 수 없다는 답은 JSON 보고서로만 쓸 수 있습니다
answer-too-many = { $number }번째 답인데, 퍼즐은 { $puzzles }개뿐입니다
answer-forms = 답은 `presses:` 뒤의 버튼 목록, 칸마다 누를 횟수를 적은 격자, JSON 배열, JSON 보고서 중 하나입니다
answer-grid-has-no-order = 횟수 격자에는 순서가 없는데, 이 퍼즐에는 끝 멈춤이나 누름 규칙이 있습니다
answer-grid-size = 이 횟수 격자는 { $given } 크기인데, 버튼은 { $wanted } 크기입니다
answer-drawn-otherwise = 이 횟수 격자의 육각형이 퍼즐과 다른 방식으로 그려져 있습니다
answer-write-list = `presses:` 뒤에 1부터 센 버튼을 순서대로 쓰세요
answer-ragged-grid = 이 횟수 격자는 행의 길이가 서로 다릅니다
answer-no-such-name = 이런 이름의 버튼이 없습니다: `{ $name }`
answer-report-form = 보고서에는 상태가 optimal이나 feasible이면 "solution"이나 "moves"가, unsolvable이면 "proof"가 하나만 있어야 합니다
answer-proof-form = 증명에는 "invariants"만 있거나, 그 대신 "monovariant" 또는 "states_searched"가 있어야 합니다
answer-not-a-press = 누름으로 읽을 수 없습니다: { $text }
answer-not-on-a-grid = 행과 열로 쓰였지만 이 버튼들은 격자 위에 있지 않습니다: { $text }
answer-list-help = { $has_moves ->
    [true] 버튼을 공백으로 나누어 1부터 센 번호나 이름으로 쓰세요. 공백이 있는 이름은 따옴표로 묶고, -2*3은 2번 버튼을 거꾸로 3번 누른다는 뜻입니다
   *[false] 누를 곳을 공백으로 나누어, 1부터 센 버튼 번호나 `행,열` 꼴로 쓰세요
}
answer-table-forms = 테이블의 답은 JSON 보고서, 한 줄에 쓴 교착 상태의 수, 멈춘 뒤의 테이블 중 하나입니다
answer-table-count = 테이블마다 답이 하나씩, 모두 { $tables }개 있어야 합니다
answer-table-right = 테이블의 교착 상태는 { $deadlocks }개입니다
answer-table-wrong-count = 답의 `{ $key }` 값은 { $claimed }인데, 실제 값은 { $actual }입니다
answer-table-wrong-size = 멈춘 뒤의 테이블과 크기가 다릅니다
answer-table-wrong-cell = 멈춘 뒤 { $row },{ $column } 칸의 값은 { $actual }입니다 (답: { $claimed })
answer-table-no-claim = 보고서에 테이블에 관한 내용이 없습니다
answer-as-grid = 앞에 `presses:` 표시가 없어 격자로 읽었습니다
