//! What to say about each trap.

use crate::diagnose::causes::mistake;
use crate::problems::Mistake;

pub(super) static ROWS_SHARED: Mistake = mistake(
    "rows-shared",
    "Every row of this table is the same list, so marking one cell marks its whole column. Make \
     each row anew, in a loop, a comprehension or map().",
    "이 2차원 배열의 행이 모두 같은 리스트라서, 한 칸을 바꾸면 그 열 전체가 바뀝니다. 반복문이나 \
     리스트 컴프리헨션, map()으로 행을 하나씩 새로 만드세요.",
);

pub(super) static LIST_SHARED: Mistake = mistake(
    "list-shared",
    "Assigning a list does not copy it, so clearing it here empties it under its other name too. \
     Make a new list instead.",
    "리스트는 대입해도 복사되지 않습니다. 그래서 여기서 비우면 앞서 대입한 변수도 함께 비워집니다. \
     비우지 말고 리스트를 새로 만드세요.",
);

pub(super) static QUEUE_SIZE_CHANGES: Mistake = mistake(
    "queue-size-changes",
    "This loop asks for the queue's size each time round, while cells go in and out, so it does \
     not take exactly one ring. Save the size before the loop.",
    "반복문 안에서 큐에 넣고 빼는 동안 큐의 크기를 매번 다시 읽습니다. 그러면 거리가 같은 칸을 한 묶음으로 \
     꺼내지 못합니다. 반복문에 들어가기 전에 크기를 변수에 저장하세요.",
);

pub(super) static HEAP_NOT_KEPT: Mistake = mistake(
    "heap-not-kept",
    "heappop() gives the smallest item only if the list is a heap. Add items with heappush(), or \
     call heapify() first.",
    "리스트가 힙 상태일 때만 heappop()이 가장 작은 원소를 꺼냅니다. heappush()로 넣거나, 꺼내기 \
     전에 heapify()를 호출하세요.",
);

pub(super) static ARRAY_PARTLY_CLEARED: Mistake = mistake(
    "array-partly-cleared",
    "This memset leaves out a part of the array that the program uses: it counts bytes, and each \
     row is as wide as it was declared. Give it sizeof of the whole array.",
    "이 memset은 배열의 일부만 초기화합니다. 크기는 바이트 단위이고, 한 행의 길이는 선언할 때 정한 \
     길이입니다. 세 번째 인자에 sizeof(배열 이름)을 쓰세요.",
);

pub(super) static AMBIGUOUS_KEY: Mistake = mistake(
    "ambiguous-key",
    "Two numbers are joined with nothing between them, so (1, 11) and (11, 1) get the same key. \
     Put a comma between them.",
    "두 수를 구분자 없이 이어 붙여서 (1, 11)과 (11, 1)이 같은 키가 됩니다. 사이에 쉼표를 넣으세요.",
);

pub(super) static HASH_CODE_MISSING: Mistake = mistake(
    "hash-code-missing",
    "This class has equals() but no hashCode(), so a HashSet or a HashMap does not find an equal \
     object again. Add hashCode(), from the same fields.",
    "이 클래스에는 equals()만 있고 hashCode()가 없어서, HashSet이나 HashMap이 값이 같은 객체를 찾지 \
     못합니다. 같은 필드로 hashCode()도 만드세요.",
);

pub(super) static BOOLEAN_COMPARATOR: Mistake = mistake(
    "boolean-comparator",
    "sort() needs a negative number, 0 or a positive number. Given true or false, it does not \
     sort. Return a difference, such as a - b.",
    "sort()의 비교 함수는 음수, 0, 양수를 돌려줘야 합니다. true나 false를 돌려주면 정렬되지 \
     않습니다. a - b처럼 차이를 돌려주세요.",
);

pub(super) static SORTED_AS_TEXT: Mistake = mistake(
    "sorted-as-text",
    "Without a comparator, sort() compares as text, and puts 10 before 2. Give it one that \
     subtracts.",
    "비교 함수가 없으면 sort()는 문자열로 비교해서 10을 2보다 앞에 둡니다. 두 수의 차이를 돌려주는 \
     비교 함수를 넘기세요.",
);

pub(super) static COMPARED_BY_IDENTITY: Mistake = mistake(
    "compared-by-identity",
    "On a String, or an Integer above 127, == asks whether both sides are the same object, not \
     whether they are equal. Use equals().",
    "String이나 127보다 큰 Integer를 ==로 비교하면 값이 아니라 같은 객체인지를 비교합니다. \
     equals()를 쓰세요.",
);

pub(super) static CHAINED_COMPARISON: Mistake = mistake(
    "chained-comparison",
    "In this language, a < b < c compares the outcome of a < b, which is 0 or 1, with c. Write \
     a < b && b < c.",
    "이 언어에서 a < b < c는 a < b의 결과(0 또는 1)를 c와 비교합니다. a < b && b < c로 쓰세요.",
);

pub(super) static STRAY_SEMICOLON: Mistake = mistake(
    "stray-semicolon",
    "The semicolon after the bracket ends the statement, so what follows always runs, once. \
     Take it out.",
    "괄호 뒤의 세미콜론에서 문장이 끝나 버려서, 그 뒤의 코드가 조건과 상관없이 한 번 실행됩니다. \
     세미콜론을 지우세요.",
);

pub(super) static STATEMENT_WITHOUT_EFFECT: Mistake = mistake(
    "statement-without-effect",
    "This statement changes nothing. Look for == in the place of =, a method without its (), or a \
     result that is not kept.",
    "이 문장은 아무것도 바꾸지 않습니다. = 대신 ==를 썼는지, 메서드 뒤의 ()를 빠뜨렸는지, 결과를 \
     변수에 저장하는 것을 잊었는지 확인하세요.",
);

pub(super) static VARIABLE_SHADOWED: Mistake = mistake(
    "variable-shadowed",
    "This declares a new variable, and the outer one of the same name keeps its old value. Assign \
     to it without declaring it again.",
    "여기서 변수를 새로 선언해서, 바깥에 있는 같은 이름의 변수는 값이 바뀌지 않습니다. 다시 \
     선언하지 말고 대입만 하세요.",
);

pub(super) static ROUNDED_DOWN: Mistake = mistake(
    "rounded-down",
    "This division rounds down, but what is left over takes one more second. Round it up: \
     (a + b - 1) / b.",
    "이 나눗셈은 나머지를 버리지만, 나머지가 있으면 1초가 더 걸립니다. (a + b - 1) / b로 올림하세요.",
);

pub(super) static OUTPUT_NOT_FLUSHED: Mistake = mistake(
    "output-not-flushed",
    "What is written here stays in a buffer, and is lost when the program ends. Call flush() or \
     close() on every way out.",
    "여기서 쓴 내용이 버퍼에만 남아 있다가 프로그램이 끝날 때 사라집니다. 어느 경로로 끝나든 \
     flush()나 close()를 호출하세요.",
);

pub(super) static NUMBER_WRITTEN_AS_CHARACTER: Mistake = mistake(
    "number-written-as-character",
    "write() takes an int for the code of one character. Give it String.valueOf() of the number.",
    "write()에 int를 넘기면 그 수가 아니라 문자 코드가 그 수인 글자 하나가 출력됩니다. String.valueOf()로 \
     바꿔서 넘기세요.",
);
