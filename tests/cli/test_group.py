"""A folder of members' files, and the sandbox."""

import csv
import os
import socket
import sys
import unicodedata
import unittest

from checking import SAMPLES, CheckTest, c_program

FREED = (SAMPLES / "mistakes" / "tail-never-freed.c").read_text()
LATE = (SAMPLES / "mistakes" / "growth-late.c").read_text()


class Group(CheckTest):
    def test_a_name_from_macos_has_its_place_in_the_order(self):
        names = ["김.py", unicodedata.normalize("NFD", "이.py"), "최.py"]
        for name in names:
            self.write(f"group/{name}", "print(")
        reports = self.objects("check", "group", "--match", "*", status=1)
        self.assertEqual([report["file"] for report in reports], [f"group/{n}" for n in names])

    def test_the_table(self):
        for name, source in {
            "김/a.c": c_program(""),
            "이/a.c": LATE,
            "박/a.c": FREED,
            "최/\033[2J.c": FREED,
            "정/broken.c": "int main( {",
            "정/hangs.c": c_program("sleep(100);"),
            "README.md": "",
            ".git/a.c": "",
        }.items():
            self.write(f"class/{name}", source)
        os.symlink(self.folder / "class/김/a.c", self.folder / "class/link.c")
        done = self.baem("check", "class", "--time-limit", "0.3", status=1)
        for row in [
            r"김/a.c +C +AC",
            r"broken.c +C +CE",
            r"hangs.c +C +TLE",
            r"\\x1b\[2J.c +C +WA .* tail-never",
        ]:
            self.assertRegex(done.stdout, row)
        self.assertRegex(
            done.stdout, r"1 of 6 accepted(?s:.*) 2  tail-never-freed.*\n +1  growth-late"
        )
        self.assertEqual(
            [line.split()[2] for line in done.stderr.splitlines()],
            ["class/.git", "class/README.md", "class/link.c"],
        )

    def test_one_files_trouble_leaves_the_others_alone(self):
        self.write("a.c", LATE)
        reports = self.objects("check", "absent.py", "a.c", status=2)
        self.assertEqual([report["verdict"] for report in reports], [None, "WA"])
        self.assertIn("no such file", reports[0]["error"])

    def test_the_sheet(self):
        self.write('=1+1,"뱀".c', c_program('puts("@SUM(A)"); return 0;'))
        self.write("b.c", LATE)
        self.baem("check", '=1+1,"뱀".c', "b.c", "-o", "report.csv", status=1)
        self.assertTrue((self.folder / "report.csv").read_bytes().startswith(b"\xef\xbb\xbffile,"))
        with open(self.folder / "report.csv", encoding="utf-8-sig", newline="") as sheet:
            first, second = csv.DictReader(sheet)
        self.assertEqual((first["file"], first["got"]), ('\'=1+1,"뱀".c', "'@SUM(A)"))
        self.assertEqual((second["verdict"], second["mistakes"]), ("WA", "growth-late"))
        self.assertEqual(self.baem(stdin=second["input"]).stdout.strip(), second["expected"])


@unittest.skipUnless(sys.platform == "linux", "bubblewrap is for Linux")
class Sandbox(CheckTest):
    def test_each_guard(self):
        """The program prints which of its tries worked. It inherits no variable anywhere."""
        secret = self.write("home/secret", "x")
        with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
            tries = {
                "net": "connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0",
                "read": f'fopen("{secret}", "r")',
                "write": f'fopen("{self.folder}/written", "w")',
                "process": f"kill({os.getpid()}, 0) == 0",
                "environment": 'getenv("BAEM_SECRET")',
                "scratch": 'fopen("mine", "w")',
            }
            port = listener.getsockname()[1]
            body = (
                f"struct sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};"
            )
            body += "".join(f'if ({test}) printf("{name} ");' for name, test in tries.items())
            source = c_program(body + "return 0;", "#include <signal.h>\n#include <netinet/in.h>\n")
            self.write("a.c", source)
            env = {"HOME": str(secret.parent), "BAEM_SECRET": "x"}
            quick = ["--reveal=input", "a.c"]
            (inside,) = self.objects("check", "--sandbox", *quick, env=env, status=1)
            self.assertEqual(inside["counterexample"]["got"], "scratch")
            self.assertFalse((self.folder / "written").exists())
            (outside,) = self.objects("check", *quick, env=env, status=1)
            self.assertEqual(
                outside["counterexample"]["got"].split(),
                [name for name in tries if name != "environment"],
            )

    def test_a_group_is_isolated_unless_the_user_says_otherwise(self):
        secret = self.write("secret", "x")
        peek = f'puts(fopen("{secret}", "r") ? "seen" : "hidden"); return 0;'
        self.write("study/kim/a.c", c_program(peek))
        for line, got in [
            ("study", "hidden"),
            ("--members study", "hidden"),
            ("study/kim/a.c study/kim/a.c", "hidden"),
            ("--no-sandbox study", "seen"),
            ("study/kim/a.c", "seen"),
        ]:
            report = self.objects("check", "--reveal=input", *line.split(), status=1)[0]
            self.assertEqual(report["counterexample"]["got"], got, line)

    def test_a_command_for_one_file_runs_in_the_current_folder(self):
        self.write("a.c", c_program(""))
        self.write("here", "")
        command = "--build", "test -f here || echo elsewhere >&2; false", "--run", "true"
        self.assertNotIn("elsewhere", self.told("a.c", *command))
        self.assertIn(
            "elsewhere", self.baem("check", "--json", "a.c", "a.c", *command, status=1).stdout
        )

    def test_the_compiler_is_inside_too(self):
        header = self.write("other/answer.h", c_program(""))
        self.check("a.c", f'#include "{header}"\n', "CE", "--sandbox")

    def test_there_is_no_silent_fall_back(self):
        self.write("a.c", c_program(""))
        path = {"PATH": str(self.folder / "bin")}
        for reason in ("needs bubblewrap", "no namespaces here"):
            self.assertIn(reason, self.trouble("--sandbox", "a.c", env=path))
            self.assertRegex(self.trouble("a.c", "a.c", env=path), f"(?s){reason}.*--no-sandbox")
            self.stand_in("bin/bwrap", "echo no namespaces here >&2; exit 1")
