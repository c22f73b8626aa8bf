module github.com/pushizo/pushizo-go/conformance

go 1.24

require github.com/pushizo/pushizo-go v0.0.0

replace github.com/pushizo/pushizo-go => ../
