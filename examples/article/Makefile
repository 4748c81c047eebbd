FIGURES := question quarters parity cases growing step pair blocks

all: $(FIGURES:=.pdf)

%.pdf: %.toml style.toml
	triomino run $<
