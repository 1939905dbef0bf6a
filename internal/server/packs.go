package server

func (s *server) packRoutes() {}
