error-with-setting = {" "}({ $setting })
error-or = ; 또는{" "}
error-over-memory-limit = { $what ->
    [answer] 답이
    [graph] 그래프가
    [JSON-value] JSON 값이
    [line] 줄이
    [pack-of-puzzles] 퍼즐 묶음이
    [picture] 그림이
    [wiring] 배선이
   *[input] 입력이
} 메모리 제한을 넘습니다
error-raise-limit = 제한을 늘리세요
error-most-states = 상태는 255개까지입니다; 더 큰 카운터는 JSON에 숫자로 적으세요
error-set-states = 상태의 개수를 지정하세요
error-states-from-zero = 상태는 0부터 셉니다; 1부터 세려면 기호를 지정하세요
error-unknown-locale = 지원하지 않는 언어입니다: `{ $tag }`
error-known-locales = 쓸 수 있는 언어: { $known }
