# The report of `stress`, and what keeps it from running.

stress-runs = { $runs }회 실행

## The report

stress-pass = 통과: 시드 { $seed }, { stress-runs }
stress-pass-file = 통과: { $file }
stress-usage = 가장 느린 실행: CPU 시간 { $seconds }초, 최대 메모리: { $memory }
stress-wrong-answer = 틀렸습니다: { $run }번째 실행
stress-crash = 런타임 에러({ $how }): { $run }번째 실행
stress-timeout = 시간 초과(제한 { $limit }): { $run }번째 실행
stress-memory = 메모리 초과(제한 { $limit }): { $run }번째 실행
stress-judge-rule = 답은 맞지만 채점기가 받아 주지 않을 프로그램입니다
stress-note = 참고
stress-input = 입력
stress-input-saved = 입력 (저장한 파일: { $file })
stress-input-brief = 입력 요약 (전체는 --save 옵션으로 저장하세요)
stress-expected = 정답
stress-printed = 내 프로그램의 출력
stress-errors = 표준 에러 출력
stress-why = 이유
stress-right-answer = 정답인 이유
stress-mistake = 짐작되는 실수
stress-sanitizer = 새니타이저가 찾은 문제
stress-repeat = 다시 실행하려면
stress-nothing = (없음)
stress-compiling = 컴파일 중
stress-running = { $runs }번째 실행
stress-interrupted = { stress-runs } 후 중단했습니다. 그때까지 실패는 없었습니다
stress-interrupted-shrinking = 참고: 도중에 중단해서 가장 작은 반례가 아닐 수 있습니다
stress-odd-size = 참고: { $file } 파일은 문제의 크기 조건을 벗어나므로 맞는 프로그램도 틀릴 수 있습니다
stress-kept-old = 참고: 원래 있던 { $file } 파일은 다른 이름으로 남겨 두었습니다: { $old }
stress-not-shown = ({ $lines }줄 생략)
stress-limits = 제한: { $clock ->
    [cpu] CPU 시간
   *[wall] 실제 시간
} { $time }, 메모리 { $memory ->
    [any] 무제한
   *[other] { $memory }
}{ $origin ->
    [judge] {" "}(이 언어에 대한 채점기의 제한)
    [ours] {" "}(채점기의 제한을 알 수 없어 flipwise가 정한 값)
   *[flags] {""}
}

## What else was seen of a program

stress-stalled = CPU 시간은 남았지만 실제 시간이 너무 오래 지나 중단했습니다. 무언가를 기다리며 멈춰 있지 않은지 확인하세요.
stress-unread = 입력을 전혀 읽지 않은 것 같습니다. 입력은 표준 입력으로 들어옵니다.
stress-unread-command = 입력을 전혀 읽지 않은 것 같습니다. 입력은 표준 입력으로 들어옵니다. input.txt 파일을 여는 프로그램이라면 명령 대신 소스 파일을 넘기세요.
stress-silent = 아무것도 출력하지 않았습니다. 답은 표준 출력으로 내보내야 하고, 버퍼를 쓴다면 끝에 flush 해야 합니다.
stress-give-source = 명령 대신 소스 파일을 넘겨 보세요. 컴파일을 한 번만 하고, 언어별 추가 시간도 적용합니다.
stress-flooded = 출력이 { $mebibytes } MiB 초과
stress-reads-file = input.txt 파일을 읽는데, 채점기에는 그런 파일이 없습니다. 제출하기 전에 표준 입력을 읽도록 고치세요.
stress-java-class = 채점기는 { $wanted } 클래스를 실행하는데 `main` 메서드가 { $found } 클래스에 있습니다. 클래스 이름을 바꾸세요.
stress-java-public = 채점기는 소스를 { $wanted }.java 파일로 저장하므로 { $found } 클래스는 `public`일 수 없습니다. `public` 키워드를 지우세요.
stress-java-package = 패키지 안의 클래스는 채점기가 찾지 못합니다. `package { $package };` 줄을 지우세요.
stress-sanitizer-finding = { $kind ->
    [bounds] { $place }: 배열의 범위를 벗어나 읽거나 씁니다 ({ $said })
    [overflow] { $place }: 값이 자료형의 범위를 넘습니다 ({ $said })
    [recursion] { $place }: 재귀가 너무 깊습니다 ({ $said })
   *[other] { $place }: 이 줄에서 정의되지 않은 동작이 일어납니다 ({ $said })
}

## What keeps the test from being made

stress-not-started = { $cause ->
    [encoding] 프로그램을 시작하지 못했습니다. 소스가 UTF-8이 아니니 UTF-8로 저장하세요
    [syntax] 프로그램을 시작하지 못했습니다. 컴파일 에러가 있습니다
    [file] 프로그램을 시작하지 못했습니다. 실행할 파일이 없습니다
    [module] 프로그램을 시작하지 못했습니다. 스크립트나 필요한 모듈이 없습니다
    [class] 프로그램을 시작하지 못했습니다. 자바가 메인 클래스를 불러오지 못합니다
   *[command] 프로그램을 시작하지 못했습니다. 명령이나 라이브러리가 없습니다
}
stress-cannot-start = { $cause ->
    [path] `{ $name }` 명령이 PATH에 없습니다. 현재 폴더의 파일이라면 이렇게 쓰세요: ./{ $name }
    [interpreter] `{ $name }` 파일이 지정한 인터프리터가 없어서 실행할 수 없습니다
    [quotes] `{ $name }` 프로그램이 없습니다. 셸을 거치지 않으니 따옴표를 빼세요
    [permission] `{ $name }` 파일에 실행 권한이 없습니다. 스크립트라면 앞에 인터프리터를 쓰세요
   *[missing] `{ $name }` 프로그램이 없습니다
}
stress-not-utf8 = { $korean ->
    [true] { $file } 파일의 { $line }번째 줄이 UTF-8이 아닙니다. CP949(MS949, EUC-KR)인 것 같으니 UTF-8로 다시 저장하세요
   *[false] { $file } 파일의 { $line }번째 줄이 UTF-8이 아닙니다. UTF-8로 다시 저장하세요
}
stress-no-file = 프로그램을 시작하지 못했습니다. 파일이 없습니다: { $file }
stress-cannot-run = `{ $name }` 프로그램을 실행할 수 없습니다: { $error }
stress-cannot-watch = 프로그램의 실행을 지켜볼 수 없습니다: { $error }
stress-no-self = flipwise 실행 파일을 찾을 수 없습니다: { $error }
stress-no-scratch = 임시 폴더에 쓸 수 없습니다: { $error }
stress-unknown-language = { $file } 파일의 언어를 알 수 없습니다. --lang 옵션으로 알려 주거나, 실행 파일이라면 앞에 -- 기호를 쓰세요
stress-no-tool = { $file } 파일에 필요한 `{ $tool }` 명령이 PATH에 없습니다. 설치할 것: { $package }
stress-no-compile = 컴파일 에러: `{ $tool }` 명령이 { $file } 파일을 컴파일하지 못했습니다
stress-no-main = { $file } 파일에 `public static void main(String[] args)` 메서드를 가진 클래스가 없습니다
stress-cannot-read = { $file } 파일을 읽을 수 없습니다: { $missing ->
    [true] 그런 파일이 없습니다
   *[false] { $error }
}
stress-too-large = { $file } 파일이 크기 제한({ $mebibytes } MiB)을 넘습니다
stress-not-an-input = { $file } 파일이 이미 있고 문제의 입력이 아닙니다. --save 옵션에 다른 이름을 주세요
stress-cannot-keep = { $file } 파일의 사본을 남길 수 없습니다: { $error }
stress-zero-time = 시간은 0보다 커야 합니다
stress-small-memory = 256MiB처럼 1MiB 이상의 크기를 쓰세요
