// The page's own words, in English and in Korean. A report's are in src/view/messages.
/* eslint max-len: off -- a sentence is easier to read, and to find, in one piece */

export const WORDS = {
  title: ["baem: find the bug in your Snake (Baekjoon 3190)", "baem: 백준 3190 뱀 반례 찾기"],
  views: ["Views", "메뉴"],
  checkView: ["Check code", "풀이 채점"],
  gameView: ["Play a game", "입력 돌려 보기"],
  mistakesView: ["Mistakes", "흔한 실수"],
  otherLocale: ["한국어", "English"],
  unknownLink: [
    "This page does not know the link that you followed. It may be from a newer baem.",
    "알 수 없는 링크입니다. 더 새로운 baem에서 만든 링크일 수 있습니다.",
  ],
  privacy: [
    "Your code runs in this browser, and is sent nowhere.",
    "코드는 이 브라우저 안에서만 실행되고, 어디에도 전송되지 않습니다.",
  ],
  privacyInJar: [
    "Your code runs on this computer, and is sent nowhere else.",
    "코드는 이 컴퓨터 안에서만 실행되고, 밖으로 전송되지 않습니다.",
  ],
  jarFile: ["baem.jar, for Java", "Java용 baem.jar 받기"],
  oneFile: ["Save as one file, to use offline", "오프라인용 파일 하나로 받기"],
  licences: ["Licences", "라이선스"],

  myCode: ["Your code", "내 풀이"],
  pasteHere: ["Paste your solution here, or drop its file.", "여기에 풀이를 붙여 넣거나 파일을 끌어다 놓으세요."],
  language: ["Language", "언어"],
  anyLanguage: ["Auto", "언어 자동"],
  foundLanguage: ["Auto: {1}", "자동: {1}"],
  open: ["Open a file", "파일 열기"],
  restore: ["Back to my code", "내 풀이로 돌아가기"],
  editorKeys: [
    "Ctrl-Enter checks. Esc, then Tab, leaves the editor.",
    "Ctrl-Enter로 채점합니다. Esc 다음 Tab을 누르면 편집기에서 나갑니다.",
  ],
  earlierDrafts: ["Earlier drafts ({1})", "이전 코드 ({1}개)"],
  draftsKept: [
    "This browser keeps the latest {1} that you typed or edited, and {2} that you only opened.",
    "직접 쓰거나 고친 코드는 최근 {1}개까지, 열기만 한 코드는 {2}개까지 이 브라우저에 보관합니다.",
  ],
  delete: ["Delete", "삭제"],
  deleteDraft: ["Delete: {1}, {2}", "삭제: {1}, {2}"],
  deleteForGood: ["Delete this draft for good?\n{1}, {2}", "이 코드를 삭제할까요? 되돌릴 수 없습니다.\n{1}, {2}"],
  storageFull: [
    "This browser's storage is full, so some of your code is not saved. Delete an earlier draft, or copy your code elsewhere before you close or reload this tab.",
    "브라우저 저장 공간이 가득 차서 저장하지 못한 코드가 있습니다. 이전 코드를 삭제하거나, 탭을 닫거나 새로 고치기 전에 코드를 다른 곳에 복사해 두세요.",
  ],
  storageRefused: [
    "This browser does not let the page save your code. Copy it elsewhere before you close or reload this tab.",
    "이 브라우저가 저장을 허용하지 않아 코드가 저장되지 않습니다. 탭을 닫거나 새로 고치기 전에 코드를 다른 곳에 복사해 두세요.",
  ],
  storageInJar: [
    "baem.jar has ended, or cannot write to the .baem folder in your home folder, so your code is not saved. Copy it elsewhere before you close this tab.",
    "baem.jar가 끝났거나 홈 폴더의 .baem 폴더에 쓸 수 없어 코드가 저장되지 않았습니다. 탭을 닫기 전에 코드를 다른 곳에 복사해 두세요.",
  ],
  check: ["Check", "채점하기"],
  stop: ["Stop", "중지"],

  headline: ["The samples pass. So why is it wrong?", "예제는 다 맞는데, 왜 틀렸을까요?"],
  promise: [
    "Paste your solution to Baekjoon 3190, Snake. baem plays it on hundreds of games, and tells you only as much as you ask.",
    "백준 3190번 뱀 풀이를 붙여 넣으세요. 입력 수백 개로 돌려 보고, 궁금한 만큼만 알려 드립니다.",
  ],
  stepInput: ["A small input that fails", "작은 반례"],
  stepInputMore: ["short enough to follow by hand, with a replay", "손으로 따라갈 수 있는 입력을 찾아 1초씩 보여 줍니다."],
  stepCause: ["The cause", "원인"],
  stepCauseMore: ["the rule that your snake breaks, where baem knows it", "알려진 실수라면 어떤 규칙을 어겼는지 알려 줍니다."],
  stepLine: ["The line, and a fix", "고칠 줄과 고치는 법"],
  stepLineMore: ["when a small change makes every game pass", "조금 고쳐서 모두 맞게 되면 그 줄을 짚어 줍니다."],
  samples: ["Try a wrong solution:", "틀린 풀이로 체험해 보기:"],

  preparing: ["Getting ready…", "준비하는 중…"],
  downloading: ["Loading {1}: {2} of {3} MB", "{1} 실행 환경을 받는 중: {2} / {3} MB"],
  starting: ["Starting {1}…", "{1} 실행 환경을 준비하는 중…"],
  building: ["Compiling…", "컴파일하는 중…"],
  running: ["Checking: {1} runs so far", "채점하는 중: {1}번 실행"],
  searchingRuns: ["Looking for the line: {1} runs so far", "고칠 줄을 찾는 중: {1}번 실행"],
  searching: ["Still looking for the line…", "고칠 줄을 찾고 있습니다…"],

  result: ["Result", "채점 결과"],
  stages: ["Stages", "단계"],
  gained: ["Stages gained: {1}", "{1}단계 더 통과!"],
  stale: ["The code has changed since this check. Ctrl-Enter checks it again.", "채점한 뒤에 코드가 바뀌었습니다. Ctrl-Enter로 다시 채점하세요."],
  showCause: ["Show the cause", "원인 보기"],
  showLine: ["Show the line", "고칠 줄 보기"],
  ownInput: ["Step through your code on any input", "원하는 입력으로 내 코드 따라가 보기"],
  follow: ["Run on this input", "이 입력으로 실행"],
  unfollow: ["Back to the failing input", "반례로 돌아가기"],
  following: ["Running your code on this input…", "이 입력으로 실행하는 중…"],
  inPython: [
    "In a browser Python runs slower than on the judge and takes less memory, so a verdict on time or memory that is close may differ.",
    "브라우저의 Python은 채점 서버보다 느리고 메모리를 적게 씁니다. 시간이나 메모리가 아슬아슬한 풀이는 결과가 다를 수 있습니다.",
  ],
  inJavaScript: [
    "In a browser your program runs in QuickJS, which is much slower than Node and words its errors differently. A program that is only slow here may pass on the judge.",
    "브라우저에서는 Node보다 훨씬 느린 QuickJS로 실행하며, 오류 문구도 다릅니다. 여기서 느리기만 한 풀이는 채점 서버에서 통과할 수 있습니다.",
  ],
  inC: [
    "In a browser your program is built by clang, which refuses some code that the judge's gcc takes. A long has 32 bits, and time and memory are only roughly the judge's. There is no sanitizer, so a read or write outside an array may go unseen. The baem command has one.",
    "브라우저에서는 clang으로 컴파일하므로, 채점 서버의 gcc에서는 되는 코드가 컴파일 에러일 수 있습니다. long은 32비트이고, 시간과 메모리도 채점 서버와 다릅니다. 배열 밖 접근을 잡는 새니타이저 검사는 하지 않습니다. 이 검사는 baem 명령에서 할 수 있습니다.",
  ],
  inJava: [
    "Your program runs on this computer with no sandbox, as it would from your editor. Check only code that you trust.",
    "편집기에서 실행할 때처럼 이 컴퓨터에서 샌드박스 없이 실행합니다. 믿을 수 있는 코드만 채점하세요.",
  ],

  noCode: ["There is no code yet", "아직 코드가 없습니다"],
  noCodeWhy: ["Paste your solution into the editor, or open its file.", "편집기에 풀이를 붙여 넣거나 파일을 여세요."],
  which: ["Which language is this?", "어떤 언어인가요?"],
  whichWhy: [
    "The code does not tell. Choose its language above the editor, and check again.",
    "코드만으로는 알 수 없습니다. 편집기 위에서 언어를 고른 뒤 다시 채점하세요.",
  ],
  tooLarge: ["That file is too large", "파일이 너무 큽니다"],
  tooLargeWhy: ["The page opens up to 20 MB, and this is more: {1}", "20 MB가 넘는 파일은 열 수 없습니다: {1}"],
  stopped: ["Stopped", "채점을 중지했습니다"],
  stoppedWhy: ["Check again whenever you like.", "언제든 다시 채점할 수 있습니다."],
  stoppedSearch: [
    "The search for a change did not finish. Below is what was found before it.",
    "고치는 법을 찾다가 중지했습니다. 아래는 그때까지 알아낸 내용입니다.",
  ],
  needsCommand: ["{1} needs the baem command", "{1} 풀이는 baem 명령으로 채점합니다"],
  needsCommandWhy: ["A browser cannot run this language.", "이 언어는 브라우저에서 실행할 수 없습니다."],
  needsSiteWhy: [
    "This single file has no room for a compiler. The baem site checks C and C++, and so does the command.",
    "파일 하나로 된 이 페이지에는 컴파일러가 없습니다. C와 C++는 baem 사이트나 명령으로 채점할 수 있습니다.",
  ],
  howToGetCommand: [
    "On Linux, macOS or Windows with WSL, download baem's source and type this in its folder:",
    "Linux, macOS, 또는 Windows의 WSL에서 baem 소스를 받은 뒤, 그 폴더에서 이렇게 입력하세요.",
  ],
  getCommand: ["Get baem", "baem 받으러 가기"],
  needsJar: ["Java needs baem.jar", "Java 풀이는 baem.jar로 채점합니다"],
  needsJarWhy: [
    "A browser cannot run Java. baem.jar opens this same page, and runs your code with the JDK that you have, from 8 on.",
    "브라우저에서는 Java를 실행할 수 없습니다. baem.jar는 이 페이지를 그대로 열고, 설치되어 있는 JDK(8 이상)로 코드를 실행합니다.",
  ],
  howToUseJar: [
    "Download it and double-click it. Or put it beside your file and type this, to check at each save:",
    "받아서 더블 클릭하세요. 풀이와 같은 폴더에 두고 이렇게 입력하면 저장할 때마다 채점합니다.",
  ],
  howToGetJar: [
    "Ask for it where you got this file: it is built along with it. Double-click it, or type this to check at each save:",
    "baem.jar는 이 파일과 함께 만들어지니, 이 파일을 받은 곳에서 구하세요. 더블 클릭하면 열리고, 이렇게 입력하면 저장할 때마다 채점합니다.",
  ],
  getJar: ["Download baem.jar", "baem.jar 받기"],
  needsJdk: ["This Java has no compiler", "이 Java에는 컴파일러가 없습니다"],
  needsJdkWhy: [
    "baem.jar found only a JRE, which runs programs but cannot build them. Install a JDK, such as Temurin, and start baem.jar again. If you have one, set JAVA_HOME to its folder.",
    "프로그램을 실행만 할 수 있는 JRE밖에 찾지 못했습니다. Temurin 같은 JDK를 설치한 뒤 baem.jar를 다시 실행하세요. JDK가 이미 있다면 그 폴더를 JAVA_HOME 환경 변수로 지정하세요.",
  ],
  getJdk: ["Get a JDK", "JDK 받으러 가기"],
  jarEnded: ["baem.jar has ended", "baem.jar가 끝났습니다"],
  jarEndedWhy: [
    "Start it again, and go on in the tab that it opens.",
    "baem.jar를 다시 실행하고, 새로 열리는 탭에서 이어서 하세요.",
  ],
  jarBrokeWhy: [
    "This says nothing about your code. baem.jar could not build or run it: {1}",
    "풀이가 틀렸다는 뜻은 아닙니다. baem.jar가 풀이를 컴파일하거나 실행하지 못했습니다: {1}",
  ],
  cannotJudge: ["A browser cannot judge this program", "이 풀이는 브라우저에서 채점할 수 없습니다"],
  tooDeep: [
    "In a long game it recurses deeper than a browser allows. The judge allows more, so it may well be right. The command can tell.",
    "긴 입력에서 재귀가 브라우저의 한도보다 깊어집니다. 채점 서버의 한도는 더 넉넉하므로 맞는 풀이일 수도 있습니다. baem 명령으로 확인하세요.",
  ],
  lacks: [
    "It uses {1}, which is missing here. That is no fault of the program's, and the command can check it.",
    "브라우저에 없는 기능({1})을 씁니다. 풀이의 잘못은 아니며, baem 명령으로는 채점할 수 있습니다.",
  ],
  downloadFailed: ["A download failed", "필요한 파일을 받지 못했습니다"],
  downloadFailedWhy: [
    "Check your connection and try again. Your code is safe. ({1})",
    "인터넷 연결을 확인하고 다시 시도하세요. 코드는 그대로 있습니다. ({1})",
  ],
  broke: ["baem could not finish", "baem이 작업을 끝내지 못했습니다"],
  brokeWhy: [
    "This says nothing about your code. If it happens again, try a recent Chrome or Firefox. ({1})",
    "풀이가 틀렸다는 뜻은 아닙니다. 계속 이러면 최신 Chrome이나 Firefox에서 열어 보세요. ({1})",
  ],
  retry: ["Try again", "다시 시도"],

  gameInput: ["Input", "입력"],
  gameHint: [
    "Paste an input, from the problem or from a blog. baem gives the right answer and replays it second by second.",
    "문제의 예제나 질문 게시판의 반례를 붙여 넣으세요. 정답을 구하고 1초씩 보여 줍니다.",
  ],
  example1: ["Sample 1", "예제 1"],
  example2: ["Sample 2", "예제 2"],
  example3: ["Sample 3", "예제 3"],
  copyLink: ["Copy a link to this game", "이 입력의 링크 복사"],
  copyInput: ["Copy this input", "이 입력 복사"],
  copied: ["Copied", "복사됨"],
  mistakesHeadline: ["Mistakes that baem knows", "baem이 알아보는 실수"],
  mistakesHint: [
    "Open one to watch it beside the right game, on a small input that shows it.",
    "하나를 열면, 그 실수가 드러나는 작은 입력에서 올바른 게임과 나란히 보여 줍니다.",
  ],
};
