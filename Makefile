# make run and make test are all that a new user needs. ARGS goes to the program:
#   make run ARGS="level.glb --hero character.glb"

# The packages that promise to be safe for use from several goroutines.
CONCURRENT := ./geom/... ./camera/... ./apf/... ./scene/... ./profiles/... ./tour/...

# Tests that open a window get a display of their own, where there is Xvfb.
XVFB = $(if $(shell command -v xvfb-run),xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24")

.PHONY: run test build assets bench lint demo-packages test-packages

run: demo-packages
	@echo "Building the demo; the first time takes about a minute."
	go build -o bin/ ./cmd/camon-demo
	bin/camon-demo $(ARGS)

test: test-packages
	$(XVFB) go test ./...
	go test -race -short $(CONCURRENT)

build: demo-packages
	go build -o bin/ ./cmd/...

assets:
	go generate ./assets

bench:
	go run ./cmd/camon bench $(ARGS)

lint:
	@scripts/need lint
	scripts/lint

demo-packages test-packages: %-packages:
	@scripts/need $*
