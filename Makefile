# CMake does the build. This file gives the everyday commands short names.
BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
FUZZ ?= reader rewrite recording engines
PORT ?= 8000
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# npm brings the sources of tree-sitter, and for development a good deal more.
PARSERS = node_modules/tree-sitter
WEB_TOOLS = node_modules/typescript

# $(call build,FLAGS) configures and builds in $(BUILD).
build = $(MAKE) --silent $(PARSERS) && \
	cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF $(1) $(CMAKE_FLAGS) && \
	cmake --build $(BUILD) --parallel $(JOBS)
ctest = cd $(BUILD) && ctest --output-on-failure --parallel $(JOBS) $(CTEST_FLAGS)

.PHONY: all run install package deb tarball test test-slow test-all lint fuzz bench problem site serve clean

all:
	@scripts/need build
	@$(call build,-DBAEM_TESTS=OFF)

run: all
	$(BUILD)/baem solve --explain examples/sample-1.in
	$(BUILD)/baem check samples/mistakes/turns-swapped.c --reveal fix; test $$? = 1
	@echo "Next: $(BUILD)/baem check YOUR_SOLUTION"

install: all
	cmake --install $(BUILD) --prefix "$(PREFIX:~%=$(HOME)%)"

package: deb tarball

deb: override BUILD := $(BUILD)/deb
deb:
	@scripts/need build gif man package
	@$(call build,-DCMAKE_INSTALL_PREFIX=/usr -DBAEM_ZSH_DIR=share/zsh/vendor-completions)
	cd $(BUILD) && cpack -G DEB && mv *.deb ..

# musl, because a static glibc still loads its CP949 converter from the system that it runs on.
tarball: override BUILD := $(BUILD)/tarball
tarball:
	@scripts/need build man package
	@$(call build,-DCMAKE_C_COMPILER=musl-gcc -DBAEM_STATIC=ON -DBAEM_GIF=OFF)
	cd $(BUILD) && cpack -G TGZ && mv *.tar.gz ..

test:
	@scripts/need build gif run test
	@$(MAKE) --silent $(WEB_TOOLS)
	@$(call build,-DBAEM_TESTS=ON)
	$(ctest) --label-exclude slow

test-slow: site
	@scripts/need build gif run test slow
	@scripts/need-conda $(BUILD)/kotlin kotlin
	@scripts/need-conda $(BUILD)/gcc-14 gcc=14
	@scripts/need-conda $(BUILD)/jdk-8 openjdk=8
	@scripts/need-conda $(BUILD)/jdk-11 openjdk=11 --no-deps
	@scripts/need-conda $(BUILD)/jdk-25 openjdk=25 --no-deps
	@scripts/need-conda $(BUILD)/python-3.14 python=3.14
	@for version in 22 24 26; do scripts/need-conda $(BUILD)/node-$$version nodejs=$$version || exit; done
	@$(call build,-DBAEM_TESTS=ON)
	$(ctest) --label-regex slow

test-all: test test-slow

lint:
	@scripts/need build gif run test lint
	@$(MAKE) --silent $(WEB_TOOLS)
	@$(call build,-DBAEM_TESTS=ON)
	scripts/lint $(BUILD)

fuzz: override BUILD := $(BUILD)/fuzz
fuzz:
	@scripts/need build fuzz
	@$(call build,-DCMAKE_C_COMPILER=clang -DBAEM_FUZZ=ON -DBAEM_SANITIZE=ON)
	tests/fuzz/run $(BUILD) $(FUZZ)

bench: site
	@scripts/need gif run test
	@$(MAKE) all
	python3 -B bench/run.py $(BUILD)/baem $(BENCH)

problem:
	@scripts/need python
	@$(MAKE) all
	python3 -B problem/build.py $(BUILD)/baem $(BUILD)/problem

site:
	@scripts/need build site
	@$(MAKE) --silent $(WEB_TOOLS)
	@cmake -S . -B $(BUILD)/wasm --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
		-DCMAKE_TOOLCHAIN_FILE=cmake/wasi.cmake $(filter -DBAEM_WERROR=%,$(CMAKE_FLAGS))
	@cmake --build $(BUILD)/wasm --parallel $(JOBS)
	node web/app/build.mjs $(BUILD)/wasm/core.wasm $(BUILD)

serve: site
	@scripts/need python
	python3 -m http.server --bind 127.0.0.1 --directory $(BUILD)/site $(PORT)

$(PARSERS): package-lock.json
	@echo "Fetching the sources of tree-sitter with npm"
	npm ci --no-audit --no-fund --omit=dev
	@touch $@

$(WEB_TOOLS): package-lock.json
	npm ci --no-audit --no-fund
	@touch $@ $(PARSERS)

clean:
	rm -rf $(BUILD)
