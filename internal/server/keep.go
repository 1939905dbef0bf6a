package server

func (s *server) keepRoutes() {}
