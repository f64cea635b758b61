baem(1)

# NAME

baem - solve, show and check the Snake problem

# SYNOPSIS

*baem* _COMMAND_ [_OPTION_...] [_FILE_...]

# DESCRIPTION

*baem* is for people who solve, teach or grade Snake, problem 3190 on the Baekjoon judge. It gives
the exact answer, replays the game, finds the smallest input that a solution fails, names the
mistake, and points at the line.

A game is the size _N_ of the board; _K_, and _K_ apples as _row column_; and _L_, and _L_ turns as
_X C_. The snake starts on the top left cell, heading right, and moves one cell a second. It dies on
a wall or on its body, of which the tail is still a part. An apple makes it one cell longer. At the
end of second _X_ it turns left for *L* or right for *D*. The answer is the second in which it dies.

Without a command, *baem* solves what is piped to it.

# OPTIONS

Every command takes these.

*--lang* *en*|*ko*
	The language of messages. The default comes from the locale.

*-h*, *--help*
	Show the help.

*--version*
	Show the version.

# COMMANDS

## baem solve [FILE...]

Prints the answer to each game in the files, or on standard input. Games may be pasted as they are,
with labels, comments and answers.

*--explain*
	Add a sentence on how the game ended.

*--json*
	Print one JSON object a line.

*--problem* *3190*|*10875*
	The input format and the rules. In problem 10875 the snake starts in the centre of a huge
	board and grows every second.

*--mistake* _ID_[,_ID_]
	Play with these mistakes.

## baem show [FILE]

Replays a game: as a player in a terminal, and as plain frames in a pipe. In the player, the arrow
keys step, Space plays, and *q* quits.

*--game* _I_
	Show game _I_ of several. The default is the first.

*--mistake* _ID_[,_ID_]
	Play the game with these mistakes beside the right one.

*--at* _T_
	Show only second _T_.

*--from* _T_, *--to* _T_
	Show a range of seconds.

*--window* _W_
	Draw only _W_ by _W_ cells around the head.

*--events*
	Print a line for each apple, each turn and the end.

*--json*
	Print a JSON object for each second.

*--body*
	With *--json*, add the cells of the body, head first.

*--ascii*
	Draw the player without box characters.

*-o*, *--output* _FILE_
	Write a .html, .svg or .gif file. A build without cgif writes no GIF.

## baem check FILE|DIR...

Runs each solution on games made to catch mistakes, and tells how far it gets, its smallest failing
input, the mistake and the line. A solution is a source file, a Jupyter notebook or a Markdown post,
and is never changed. A folder stands for the solutions below it, and *\-* for standard input.

A solution's time, memory and output are limited. A folder or several files also run isolated, under
*bwrap*(1). One file can do whatever you can, unless you add *--sandbox*. A folder's files that do
not look like a Snake solution are named, and not run.

*--run* _COMMAND_
	Run this shell command instead, in which *{}* is the file.

*--strict*
	Fail on warnings too, and on a member with no solution.

*--time-limit* _SECONDS_, *--memory-limit* _MB_
	The CPU time and the memory allowed for a game. The defaults are the judge's.

*--runs* _N_
	Try _N_ random games after the suite.

*--seed* _S_
	The seed of those games. Alone, it adds 200.

*--cases* _PATH_
	Also try the games in a file, or in a folder's .in files.

*--save* _DIR_
	Write each failing input there, as .in and .out.

*-j*, *--jobs* _N_
	Runs at a time. The default is one a core.

*--sandbox*
	Isolate one file too.

*--no-sandbox*
	Run a folder or several files without isolation.

*--json*
	Print one JSON object a line.

*-o*, *--output* _FILE_
	Also write a report, as .html or .csv.

*--reveal* *input*|*cause*|*line*|*fix*
	How much to tell: the failing input, its cause, the line, or the change that mends it. Each
	includes those before it. The default is *line* for one file and *cause* for a group.

*--language* _ID_
	The language of the code, whatever its name and content suggest. *baem check --help* lists
	the ids.

*--build* _COMMAND_
	Run this shell command once, outside the time limit, before that of *--run*.

*--cold*
	Start a fresh process for every game.

*--watch*
	Check one file again each time that it is saved.

*--members*
	_DIR_ is a study repository. Find the members' names in its paths, check just their solutions of
	this problem, and name those who have none.

*--layout* _PATTERN_
	Where a path has the member's name, as in '\*/\*/{member}' for week/problem/member. It may be
	given more than once, and the first that fits a file counts.

*--match* _GLOB_
	Of a folder's files, check just those whose name, or the end of whose path, fits. It may be
	given more than once.

*--feedback* _DIR_
	Write a page for each member there, with nobody else's results in it. Where the members are
	unsure, none is written.

## baem trace FILE [GAME]

Runs a solution on one game, and prints a row for each second: the head, heading, clock and body in
its own variables, beside the right ones. The first departure is marked. _GAME_ is read as *solve*
reads it. Without _GAME_, it takes the failing input that *check* finds, or sample 1 for a right
solution. It follows Python, JavaScript, Java, C and C++.

*--json*
	Print a JSON object for each second.

*-o*, *--output* _FILE_
	Save a .html page that steps through the solution line by line.

*--reveal* *input*|*cause*|*line*
	How much to tell of the departure: its second, its cause, or its line too, which is the default.

*--game* _I_
	Take game _I_ of several. The default is the first.

*--language* _ID_
	The language of the code, whatever its name and content suggest.

*--sandbox*
	Isolate the solution, under *bwrap*(1).

## baem mistakes [ID]

Lists the mistakes that *check* can name. With an _ID_, tells what goes wrong, what to look for in
the code, and a small game that shows it.

*--json*
	Print one JSON object a line.

*--markdown*
	Print the catalogue as a Markdown page.

## baem gen

Prints games within the judge's limits. A seed gives the same games on every machine.

*--seed* _S_
	The seed. The default is a new one each time.

*--count* _N_
	How many games. The default is one.

*--kind* *mixed*|*tiny*|*small*|*medium*|*large*|*long*|*wall*|*body*|*tail*
	Their size, or how they end.

*--suite*
	The most telling of the games that *check* runs.

*-o*, *--output* _DIR_
	Write _NAME_.in and _NAME_.out there instead.

## baem validate [FILE...]

Names each breach of the judge's exact format and limits, with its line.

# EXIT STATUS

*0*
	All is well.

*1*
	*check* found a solution at fault, or *validate* found a breach.

*2*
	baem could not do its job, as with a bad option or a game that it cannot read.

# ENVIRONMENT

*LC_ALL*, *LC_MESSAGES*, *LANG*
	Messages are in Korean if the first of these that is set names a Korean locale.

*NO_COLOR*
	Turns colour off.

*TERM*
	If it is *dumb*, there is no colour and no player.

*PATH*
	Where *check* finds compilers and interpreters.

*TMPDIR*
	Where *check* builds and runs solutions.

# EXAMPLES

Find out what is wrong with a solution:

	baem check snake.py

Get only a failing input, and look for the cause yourself:

	baem check snake.py --reveal input

See what a solution's own variables hold in each second of a game:

	baem trace snake.py game.in

Watch a game beside the same game played with a mistake:

	baem show game.in --mistake tail-first

Grade a study repository, with a page for each member:

	baem check --members study -o report.html --feedback feedback
