module github.com/pushizo/pushizo-go

go 1.24
