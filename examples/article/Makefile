FIGURES := question quarters parity growing pair blocks

all: $(FIGURES:=.pdf)

%.pdf: %.toml style.toml
	triomino run $<
